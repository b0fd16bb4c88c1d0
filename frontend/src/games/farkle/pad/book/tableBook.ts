import { randomHex } from "@/kit/browser/random";
import { Signal } from "@/kit/browser/signal";
import { Refused, type Command } from "@/kit/net/link";
import type { Session } from "@/kit/net/session";
import { isAway } from "@/kit/net/session";
import type { FarkleState, TableEvent, Tale, Update } from "@/protocol";
import { replay } from "../rules/replay";
import { requireLegal, moveOf } from "./commands";
import { Courier } from "./courier";
import { movesIn, stepsTo, withMoves } from "./following";
import { keptTables, type KeptTable } from "./kept";
import { eventsAt, onThisPhone, taleOf, type Written } from "./onThisPhone";
import { keepRules, rulesAtHand } from "./rulebooks";
import { keepTable, untouchedLog } from "./keepTable";

/** A real-dice table as one device sees it: entries show at once, and leave when they can. */
export class TableBook {
  /** The table's own updates and this device's entries, numbered as one series. */
  readonly updates = new Signal<Update>();
  seq = 0;
  private readonly courier: Courier;
  private fetching = false;

  constructor(
    private readonly session: Session,
    readonly room: string,
  ) {
    this.courier = new Courier(session, room);
  }

  /** Returns the way to stop. */
  open(): () => void {
    const stops = [this.courier.start(), this.session.updates.listen((each) => this.hear(each))];
    if (this.live && !this.kept?.unsent.length) this.catchUp({ state: this.live, events: [] });
    return () => stops.forEach((stop) => stop());
  }

  get kept(): KeptTable | undefined {
    return keptTables.all()[this.room];
  }

  /** The game as the tavern last showed it to this page. */
  get live(): FarkleState | undefined {
    const { room, state } = this.session.view.get();
    return room === this.room && state?.kind === "farkle" ? state : undefined;
  }

  /** Undefined while the table is ahead of the kept log. */
  get written(): Written | undefined {
    const { kept, live } = this;
    if (!kept) return undefined;
    if (kept.unsent.length || !live) return onThisPhone(kept);
    if (live.game !== kept.state.game) return undefined;
    if (kept.state.step === live.step) return { ...onThisPhone(kept), state: live };
    return isAway(this.session.view.get()) ? onThisPhone(kept) : undefined;
  }

  /** False if only the server can do this. Throws `Refused`. */
  write(command: Command): boolean {
    const { written } = this;
    const move = written && moveOf(command, written.state);
    if (!move || (move.dice && !written.log.scoring)) return false;
    requireLegal(command, move, written.state, written.replayed);
    keptTables.change(this.room, (kept) => {
      // Another tab has written first.
      if (!kept || onThisPhone(kept).state.step !== written.state.step)
        throw new Refused("stale", "");
      const unsent = [...kept.unsent, { id: randomHex(8), move, at: Date.now() }];
      return { ...kept, unsent, written: Date.now() };
    });
    this.tell(eventsAt(onThisPhone(this.kept!), -1));
    return true;
  }

  tale(): Tale | undefined {
    return this.written && taleOf(this.written, this.seq);
  }

  /** The table's log replaces this device's. `unsent` may go on top of it. */
  startOver(kept: KeptTable | undefined): void {
    keptTables.change(this.room, () => kept);
    this.seq++;
    if (!kept) void this.fetchLog();
    this.tell([]);
  }

  /** The table as it stands, unless it moves on meanwhile. Rejects with `Refused`. */
  async tableNow(): Promise<KeptTable | undefined> {
    const asked = this.session.request({ type: "recall", log: true }) as Promise<Tale>;
    const [tale] = await Promise.all([asked, this.live && keepRules(this.live)]);
    const state = this.live;
    const rules = state && rulesAtHand(state);
    const log = rules && tale.log && tale.game === state.game && { ...tale.log, ...rules };
    if (!log || stepsTo(state, log) === undefined) return undefined;
    return { me: this.session.view.get().me, state, log, unsent: [], written: Date.now() };
  }

  private hear({ cause, events, state }: Update): void {
    const isOwn = this.courier.confirm(cause);
    if (state.kind !== "farkle" || !this.live) return;
    const { kept } = this;
    if (!kept?.unsent.length) {
      this.catchUp({ events: isOwn ? [] : events, state });
      return this.tell(isOwn ? [] : events);
    }
    // Moves that aren't this device's are told only once the scorer has chosen between the two.
    const isBehind = state.game === kept.state.game && state.step === kept.state.step;
    if (isBehind) keptTables.change(this.room, (now) => now && { ...now, state });
    this.tell(isBehind && !isOwn ? events : []);
  }

  private catchUp(change: { events: TableEvent[]; state: FarkleState }): void {
    const { state } = change;
    if (!state.game) return;
    const kept = this.kept?.state.game === state.game ? this.kept : undefined;
    if (kept?.log.scoring) {
      const before = replay(kept.log);
      const moves =
        stepsTo(state, kept.log) === before.steps && state.step === kept.state.step
          ? []
          : movesIn(change, before.game);
      const log = withMoves(kept.log, moves);
      if (stepsTo(state, log) === before.steps + state.step - kept.state.step) {
        const written = moves.length ? Date.now() : kept.written;
        return keptTables.change(this.room, (now) =>
          now?.unsent.length ? now : { ...kept, state, log, written },
        );
      }
      this.seq++; // a gap in `seq` makes the tale reload
    }
    const log = untouchedLog(state);
    const { me } = this.session.view.get();
    if (log) keepTable(this.room, { me, state, log, unsent: [], written: Date.now() });
    void this.fetchLog();
  }

  private async fetchLog(): Promise<void> {
    if (this.fetching) return;
    this.fetching = true;
    const asked = this.live;
    // If it fails, the table's next update asks again.
    const table = await this.tableNow().catch(() => undefined);
    this.fetching = false;
    const { kept } = this;
    if (kept?.unsent.length) {
      const scoring = kept.log.scoring ?? rulesAtHand(kept.state)?.scoring;
      keptTables.change(this.room, (now) => now && { ...now, log: { ...now.log, scoring } });
    } else if (table) keepTable(this.room, table);
    else if (this.live && this.live !== asked) void this.fetchLog();
  }

  private tell(events: TableEvent[]): void {
    const state = this.written?.state ?? this.live;
    const { room } = this;
    if (state)
      this.updates.emit({ type: "update", room, seq: ++this.seq, cause: null, events, state });
  }
}
