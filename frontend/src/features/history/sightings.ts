import { local } from "@/kit/browser/storage";
import type { Session } from "@/kit/net/session";
import { mySeats } from "@/kit/net/state";
import type { Update } from "@/protocol";

export const MOST_SIGHTINGS = 100;
const MOST_THROWS = 400;

/** What this browser saw of a game, to hold against its record. */
export interface Sighting {
  game: string;
  hash: string;
  /** The hash was seen before the game began. */
  early: boolean;
  /** This browser had a seat when it began. */
  seated: boolean;
  /** As "155". A browser that was away has gaps. */
  throws: string[];
}

/** Oldest first. Damaged entries are passed over. */
export function sightings(): Sighting[] {
  return local
    .read<(Sighting | null)[]>("sightings", [])
    .filter(
      (each): each is Sighting => typeof each?.hash === "string" && Array.isArray(each.throws),
    );
}

export function sightingOf(game: string): Sighting | undefined {
  return sightings().find((each) => each.game === game);
}

function keep(all: Sighting[]): void {
  local.write("sightings", all.slice(-MOST_SIGHTINGS));
}

/** Notes each game's hash and throws, for its review. */
export function watchDice(session: Pick<Session, "updates" | "view">): void {
  let previous: Update | undefined;
  let noted = { game: "", throws: [] as string[] };

  session.updates.listen((update) => {
    const before = previous?.room === update.room ? previous : undefined;
    previous = update;
    const { state, events, seq } = update;
    if (state.kind !== "farkle" || !state.game || seq === before?.seq) return;
    const { game } = state;

    if (noted.game !== game) {
      // A finished table already shows the next game's hash.
      if (state.phase === "finished") return;
      noted = { game, throws: [] };
      // After a missed update, the hash seen last may have been another game's.
      const early = before?.seq === seq - 1 && events.some(({ type }) => type === "started");
      const hash = early ? before.state.seed_hash : state.seed_hash;
      const seated = early && mySeats(state, session.view.get().me).some((one) => !one.next_game);
      if (!sightingOf(game)) keep([...sightings(), { game, hash, early, seated, throws: [] }]);
    }
    for (const event of events) if (event.type === "rolled") noted.throws.push(event.dice.join(""));
    if (state.phase === "finished") {
      const throws = noted.throws.slice(0, MOST_THROWS);
      keep(sightings().map((each) => (each.game === game ? { ...each, throws } : each)));
      noted = { game: "", throws: [] };
    }
  });
}
