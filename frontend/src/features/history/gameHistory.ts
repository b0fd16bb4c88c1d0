import type { Session } from "@/kit/net/session";
import type { FarkleState, Update } from "@/protocol";
import { pastGames, sightings } from "./stored";

const MOST_THROWS = 400;

/** Notes each game's hash and throws for its review, and lists the games played here. */
export function rememberGames(session: Pick<Session, "updates" | "view">): void {
  let previous: Update | undefined;
  let noted = { game: "", listedFor: "", throws: [] as string[] };

  session.updates.listen((update) => {
    const before = previous?.room === update.room ? previous : undefined;
    previous = update;
    const { state, events, seq } = update;
    if (!("turn" in state) || !state.game || seq === before?.seq) return;
    const { game } = state;
    const { me } = session.view.get();
    const seat = seatInGame(state, me);

    if (noted.game !== game) {
      // A finished table already shows the next game's hash.
      if (state.phase === "finished") return;
      noted = { game, listedFor: "", throws: [] };
      // After a missed update, the hash seen last may have been another game's.
      const early = before?.seq === seq - 1 && events.some(({ type }) => type === "started");
      const hash = early ? before.state.seed_hash : state.seed_hash;
      sightings.add({ game, hash, early, seated: early && Boolean(seat), throws: [] });
    }
    if (seat && noted.listedFor !== me) {
      noted.listedFor = me;
      const rivals = state.players.filter((each) => each !== seat && !each.next_game);
      const names = rivals.map(({ name }) => name);
      pastGames.add({ game, seat: seat.id, preset: state.preset, at: Date.now(), rivals: names });
    }
    for (const event of events) if (event.type === "rolled") noted.throws.push(event.dice.join(""));
    if (state.phase === "finished") {
      const throws = noted.throws.slice(0, MOST_THROWS);
      sightings.amend(game, () => ({ throws }));
      pastGames.amend(game, (past) => ({ won: state.winners.includes(past.seat) }));
      noted = { game: "", listedFor: "", throws: [] };
    }
  });
}

/** Where several share a device, the seat of the one who opened the page. */
function seatInGame({ players }: FarkleState, me: string) {
  const owned = players.filter((seat) => seat.owner === me && !seat.left && !seat.next_game);
  return owned.find((seat) => seat.id === me) ?? owned[0];
}
