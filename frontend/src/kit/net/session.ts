import { Signal, Store } from "@/kit/browser/signal";
import type { Command } from "./link";
import type {
  ClubLost,
  ClubNews,
  ClubTablesNews,
  TournamentNews,
  ErrorMessage,
  Lifted,
  Notice,
  ServerMessage,
  State,
  Update,
  Welcome,
} from "@/protocol";
import { isSeated } from "./state";
import { Channel, type Network, type Status } from "./socket/channel";
import { Outbox, type Answer } from "./socket/outbox";

export interface Identity {
  token(): string | undefined;
  keep(token: string): void;
  /** In place of `keep`, when the old token has been signed out. */
  replace?(token: string): void;
  /** Whether the browser's cookie may stand in for a token that is lost. */
  hasCookie?(): boolean;
}

/** Why this page is not at the table that it asked for. */
export type Absence = "stranger" | "unseated" | "removed" | "left" | "gone" | "closed";

export interface View {
  status: Status;
  /** The socket is up, but the server can't carry out commands just now. */
  stalled: boolean;
  /** The code with which the server refused the last hello. */
  turnedAway?: string;
  me: string;
  /** The table that this page is at, or wants to be at. */
  room?: string;
  state?: State;
  absence?: Absence;
}

/** The server has been tried, and can't be reached. */
export function isAway({ status }: View): boolean {
  return status === "reconnecting" || status === "blocked";
}

const ENTRANCES = new Set<Command["type"]>(["create", "join", "watch", "quick_play"]);

/** One player's place at one table, kept true across lost sockets and lost messages. */
export class Session {
  readonly view = new Store<View>({ status: "connecting", stalled: false, me: "" });
  readonly updates = new Signal<Update>();
  readonly lifts = new Signal<Lifted>();
  readonly notices = new Signal<Notice>();
  readonly clubNews = new Signal<ClubNews | ClubTablesNews | TournamentNews | ClubLost>();
  readonly welcomes = new Signal<Welcome>();

  private readonly channel: Channel;
  private readonly outbox: Outbox;
  private seq = -1;
  private seqAtSync = -1;
  private clockOffset = 0;

  constructor(
    network: Network,
    private readonly identity: Identity,
  ) {
    this.channel = new Channel(network, {
      // With no room at all, the server would return us to our latest table.
      hello: () => ({
        type: "hello",
        token: identity.token(),
        cookie: identity.hasCookie?.() || undefined,
        room: this.view.get().room ?? "",
      }),
      message: (message) => this.receive(message),
      status: (status) => this.show({ status }),
    });
    this.outbox = new Outbox(this.channel);
  }

  /** Goes back to our place at `room`, if we have one there; with no room, to the front door. */
  visit(room?: string): void {
    if (!this.channel.started || room !== this.view.get().room) this.restart(room);
  }

  restart(room?: string): void {
    // What was meant for one table must not reach the next.
    this.outbox.withdraw();
    this.show({ room, state: undefined, absence: undefined });
    this.channel.restart();
  }

  /** Resends until answered. Rejects with `Refused`. An `id` lets it outlast this page. */
  request(command: Command, id?: string): Promise<Answer> {
    return this.outbox.post(command, id);
  }

  /** Stops resending the command with this id. */
  forget(id: string): void {
    this.outbox.forget(id);
  }

  /** Takes back the unanswered commands of this type. One that has arrived still counts. */
  withdraw(type: Command["type"]): void {
    this.outbox.withdraw(type);
    this.show({});
  }

  /** Takes back what the player asked for on a screen that they have now left. */
  withdrawActs(): void {
    this.outbox.withdrawActs();
    this.show({});
  }

  lift(dice: number[], step: number): void {
    this.channel.send({ type: "lift", dice, step });
  }

  wake(): void {
    this.channel.wake();
  }

  attend(): void {
    this.channel.attend();
  }

  suspend(): void {
    this.channel.suspend();
  }

  now(): number {
    return Date.now() + this.clockOffset;
  }

  private receive(message: ServerMessage): void {
    switch (message.type) {
      case "welcome":
        return this.welcomed(message);
      case "update":
        this.updated(message);
        return this.settle(message);
      case "advice":
      case "tale":
      case "club":
        return this.settle(message);
      case "error":
        return message.cause === null ? this.warned(message) : this.settle(message);
      case "club_news":
      case "club_tables":
      case "tournament_news":
      case "club_lost":
        return this.clubNews.emit(message);
      case "notice":
        return this.notices.emit(message);
      case "lifted":
        return this.lifts.emit(message);
      case "beat":
        this.clockOffset = message.now - Date.now();
        // If the server is ahead, an update was lost. If it is behind, it was restored from a
        // backup.
        if ((message.seq ?? this.seq) !== this.seq) this.sync();
    }
  }

  private welcomed(welcome: Welcome): void {
    if (welcome.signed_out && this.identity.replace) this.identity.replace(welcome.token);
    else this.identity.keep(welcome.token);
    this.clockOffset = welcome.now - Date.now();
    // The store may have gone back in time, so the next update is taken whatever its seq.
    this.seq = -1;
    const { room, state, absence } = this.view.get();
    this.show({ me: welcome.player, turnedAway: undefined });
    this.outbox.resendAll();
    if (room && welcome.room !== room) this.lose(state ? "unseated" : (absence ?? "stranger"));
    this.welcomes.emit(welcome);
  }

  private updated(update: Update): void {
    const { room, me, absence, state } = this.view.get();
    const command = this.outbox.commandOf(update.cause);
    const entering = command !== undefined && ENTRANCES.has(command.type);
    if (entering && (update.room !== room || absence)) this.seq = -1;
    else if (update.room !== room || (absence && !hasPlace(update.state, me))) return;
    // A sync reads the present, so it is the truth unless something has come since we asked.
    const isPresent = command?.type === "sync" && this.seq === this.seqAtSync;
    if (update.seq < this.seq && !isPresent) return;
    this.seq = update.seq;

    const departure = command?.type === "leave" ? "left" : departureIn(update, me, state);
    if (departure) return this.lose(departure);
    this.show({ room: update.room, state: update.state, absence: undefined });
    this.updates.emit(update);
  }

  private warned({ code }: ErrorMessage): void {
    const { room, absence } = this.view.get();
    if (!this.channel.online) this.show({ turnedAway: code });
    else if (room && code === "no_such_room" && absence !== "closed") this.lose("gone");
    else if (room && code === "not_seated") this.lose(absence ?? "unseated");
  }

  private sync(): void {
    const { room, absence } = this.view.get();
    if (!room || absence || this.outbox.holds("sync")) return;
    this.seqAtSync = this.seq;
    // If it is refused, the next beat asks again.
    this.request({ type: "sync" }).catch(() => undefined);
  }

  private settle(answer: Answer | ErrorMessage): void {
    const command = this.outbox.commandOf(answer.cause);
    this.outbox.settle(answer);
    if (answer.type === "error" && answer.code === "stale") this.sync();
    if (answer.type === "error" && command?.type === "sync") this.warned(answer);
    if (this.outbox.stalled !== this.view.get().stalled) this.show({});
  }

  private lose(absence: Absence): void {
    this.show({ state: undefined, absence });
  }

  private show(changes: Partial<View>): void {
    this.view.set({ ...this.view.get(), ...changes, stalled: this.outbox.stalled });
  }
}

function hasPlace(state: State, player: string): boolean {
  return isSeated(state, player) || (state.watchers ?? []).some(({ id }) => id === player);
}

function departureIn({ events, state }: Update, me: string, before?: State): Absence | undefined {
  if (events.some((event) => event.type === "closed")) return "closed";
  if (hasPlace(state, me)) return undefined;
  // The event names a seat, and one that was handed to us keeps its first owner's id.
  const ours = [
    me,
    ...(before?.players ?? []).filter(({ owner }) => owner === me).map(({ id }) => id),
  ];
  for (const event of events) {
    if (event.type === "left" && ours.includes(event.player))
      return event.removed ? "removed" : "left";
  }
  return undefined;
}
