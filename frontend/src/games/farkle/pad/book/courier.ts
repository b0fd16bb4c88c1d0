import { Refused } from "@/kit/net/link";
import type { Session } from "@/kit/net/session";
import { WITHDRAWN } from "@/kit/net/socket/outbox";
import type { RecordedMove } from "@/protocol";
import { replay, withMove, type Replay } from "../rules/replay";
import { movesWithBell } from "./bell";
import { commandOf } from "./commands";
import { withMoves } from "./following";
import { keptTables, type KeptTable } from "./kept";

const RETRY_MS = 2000;
const TEMPORARY_REFUSALS = ["rate_limited", "internal", "not_seated", "no_such_room"];

/**
 * Takes a table's unsent entries there, each only once the one before has been taken. If they went
 * together and the first came too late, the second might fit a turn that it was not meant for.
 */
export class Courier {
  private carrying?: string;
  private retry?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly session: Session,
    private readonly room: string,
  ) {}

  /** Returns the way to stop. */
  start(): () => void {
    const go = () => this.go();
    const stops = [keptTables.subscribe(go), this.session.view.subscribe(go)];
    go();
    return () => {
      for (const stop of stops) stop();
      clearTimeout(this.retry);
      this.withdraw();
    };
  }

  /** True if `id` was the entry next in line, which is now part of the table's log. */
  confirm(id: string | null): boolean {
    if (keptTables.all()[this.room]?.unsent[0]?.id !== id) return false;
    keptTables.change(this.room, (kept) => {
      const [first, ...unsent] = kept?.unsent ?? [];
      if (!kept || first?.id !== id) return kept;
      const before = replay(kept.log);
      const moves = movesWithBell(first, kept.state, before);
      const step = kept.state.step + moves.reduce(withMove, before).steps - before.steps;
      const log = withMoves(kept.log, moves);
      return { ...kept, log, unsent, state: { ...kept.state, step }, refused: false };
    });
    return true;
  }

  private go(): void {
    const { room, state, status } = this.session.view.get();
    if (status !== "online" || room !== this.room || !state) return this.withdraw();
    const kept = keptTables.all()[this.room];
    const first = kept?.unsent[0];
    if (!first || kept.refused || this.carrying) return;
    // Steps only rise, so this is a table that went back to a backup and began another game.
    if (state.game !== kept.state.game && state.step <= kept.state.step)
      return this.refuse(first.id);

    this.carrying = first.id;
    const done = (next: () => void) => {
      this.carrying = undefined;
      next();
    };
    this.session.request(commandFor(kept), first.id).then(
      () => done(() => this.confirm(first.id) || this.go()),
      (error: Refused) => done(() => this.failed(first.id, error)),
    );
  }

  private failed(id: string, { code, message }: Refused): void {
    if (message === WITHDRAWN) return;
    if (TEMPORARY_REFUSALS.includes(code)) this.retry = setTimeout(() => this.go(), RETRY_MS);
    else this.refuse(id);
  }

  private refuse(id: string): void {
    keptTables.change(this.room, (kept) =>
      kept?.unsent[0]?.id === id ? { ...kept, refused: true } : kept,
    );
  }

  /**
   * Takes back the entry that is on its way. It is sent again on reconnecting, with its new age.
   */
  private withdraw(): void {
    if (this.carrying) this.session.forget(this.carrying);
  }
}

function commandFor({ log, state, unsent }: KeptTable) {
  const { move, at } = unsent[0]!;
  const before = replay(log);
  // The scorer has agreed to no other ending than the one that they saw.
  const moves = movesWithBell({ move, at }, state, before);
  const ask_first = !endsGame(moves, before);
  return commandOf(move, { step: state.step, ask_first, ago: Math.max(0, Date.now() - at) });
}

function endsGame(moves: RecordedMove[], before: Replay): boolean {
  try {
    return Boolean(moves.reduce(withMove, before).game.winner);
  } catch (error) {
    if (error instanceof Refused) return false; // as the table will say
    throw error;
  }
}
