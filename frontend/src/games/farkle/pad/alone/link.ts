import { Signal } from "@/kit/browser/signal";
import { Refused, type Command, type TableLink } from "@/kit/net/link";
import { showRefusal } from "@/kit/server/connection";
import type { RecordedMove, Update } from "@/protocol";
import { requireLegal, moveOf } from "../book/commands";
import { withMoves } from "../book/following";
import { keptGames } from "../book/kept";
import { eventsAt, taleOf } from "../book/onThisPhone";
import { rulesAtHand } from "../book/rulebooks";
import { withMove } from "../rules/replay";
import { awayWords } from "../words";
import { newSeat, playAgainAlone, SCORER, writtenAlone } from "./games";

/** Stands in for a table, for the game that this browser keeps under `id`. */
export function linkToGame(id: string): TableLink {
  const updates = new Signal<Update>();
  let seq = 0;
  const now = () => writtenAlone(id, keptGames.all()[id]!);

  async function write(command: Command) {
    if (command.type === "start") return playAgainAlone(now().state, SCORER);
    keptGames.change(id, (stored) => {
      if (!stored) throw new Refused("stale", "");
      const scoring = stored.log.scoring ?? rulesAtHand(stored.game)?.scoring;
      const kept = { ...stored, log: { ...stored.log, scoring } };
      const { state, replayed, log } = writtenAlone(id, kept);
      const move = latecomer(command, state.players.length) ?? moveOf(command, state);
      if (!move || (move.dice && replayed.game.turn && !scoring))
        throw new Refused("needs_tavern", awayWords().facesNeedTavern);
      requireLegal(command, move, state, replayed);
      const finished = Boolean(withMove(replayed, move).game.winner);
      return { ...kept, log: withMoves(log, [move]), written: Date.now(), finished };
    });
    const { state } = now();
    const events = eventsAt(now(), -1);
    updates.emit({ type: "update", room: id, seq: ++seq, cause: null, events, state });
  }
  return {
    room: id,
    me: SCORER,
    send(command, how) {
      const written = write(command);
      if (!how?.quietly) written.catch(showRefusal);
      return written;
    },
    advise: () => Promise.reject(new Refused("unavailable", "")),
    recall: async () => taleOf(now(), seq),
    lift: () => undefined,
    onUpdate: updates.listen,
    onLifted: () => () => undefined,
    now: Date.now,
  };
}

function latecomer(command: Command, place: number): RecordedMove | undefined {
  if (command.type !== "add_seat" || !command.name) return undefined;
  const player = newSeat(command.name, place);
  return { type: "sit", seat: player.id, player };
}
