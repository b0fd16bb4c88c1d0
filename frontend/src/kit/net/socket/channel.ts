import type { ClientFrame, Hello, ServerMessage } from "@/protocol";
import { Backoff } from "./backoff";

interface Socket {
  send(text: string): void;
  close(): void;
}

export interface SocketEvents {
  opened(): void;
  received(text: string): void;
  closed(): void;
}

/** The outside world, which tests replace. */
export interface Network {
  open(events: SocketEvents): Socket;
  answersHttp(): Promise<boolean>;
  /** Requests may count against a quota. */
  metered: boolean;
  /** The page is on a screen, and not in a tab behind others. */
  onShow(): boolean;
}

/** `blocked`: the server answers HTTP, yet no websocket gets through to it. */
export type Status = "connecting" | "online" | "reconnecting" | "blocked";

interface Listener {
  hello(): Hello;
  message(message: ServerMessage): void;
  status(status: Status): void;
}

export const WELCOME_MS = 8000;
/** The server beats at least every 15 s. */
export const SILENCE_MS = 18_000;
export const PROBE_MS = 4000;
export const WAKE_PROBE_MS = 1000;

type Phase = "idle" | "opening" | "greeting" | "online" | "probing" | "resting" | "suspended";

/** Keeps one live socket. Each phase has a single timer: the time by which it must be over. */
export class Channel {
  private phase: Phase = "idle";
  private socket?: Socket;
  private timer?: ReturnType<typeof setTimeout>;
  private due = 0;
  private readonly backoff: Backoff;
  private httpWorks = false;

  constructor(
    private readonly network: Network,
    private readonly listener: Listener,
  ) {
    this.backoff = new Backoff(network.metered);
  }

  get started(): boolean {
    return this.phase !== "idle";
  }

  get online(): boolean {
    return this.phase === "online" || this.phase === "probing";
  }

  /** Starts afresh, with a new hello. */
  restart(): void {
    if (this.backoff.failures === 0) this.listener.status("connecting");
    this.connect();
  }

  /** Dropped unless online. What must arrive goes through the outbox. */
  send(frame: ClientFrame): void {
    if (this.online) this.socket?.send(JSON.stringify(frame));
  }

  /** The device slept or changed network, so the socket may be dead and still read as open. */
  wake(): void {
    this.backoff.attended();
    if (this.online) this.probe(WAKE_PROBE_MS);
    else if (this.phase === "resting" || this.phase === "suspended") this.connect();
    else if (this.started) this.hurry(WAKE_PROBE_MS, () => this.connect());
  }

  /** Someone is using the page, so a long pause is cut short. */
  attend(): void {
    this.backoff.attended();
    if (this.phase === "resting") this.hurry(WAKE_PROBE_MS, () => this.connect());
  }

  /** Closes the socket, and opens no other until `wake`. */
  suspend(): void {
    if (!this.started) return;
    this.drop();
    clearTimeout(this.timer);
    this.phase = "suspended";
    this.listener.status("reconnecting");
  }

  probe(within = PROBE_MS): void {
    if (!this.online) return;
    this.send({ type: "ping" });
    if (this.phase === "probing") this.hurry(within, () => this.fail());
    else this.enter("probing", within, () => this.fail());
  }

  private connect(): void {
    this.drop();
    this.enter("opening", WELCOME_MS, () => this.fail());
    const socket: Socket = this.network.open({
      opened: () => socket === this.socket && this.greet(),
      received: (text) => socket === this.socket && this.receive(text),
      closed: () => socket === this.socket && this.fail(),
    });
    this.socket = socket;
  }

  private greet(): void {
    this.httpWorks = false;
    this.enter("greeting", WELCOME_MS, () => this.fail());
    this.socket?.send(JSON.stringify(this.listener.hello()));
  }

  private receive(text: string): void {
    const message = JSON.parse(text) as ServerMessage;
    const welcomed = message.type === "welcome";
    if (welcomed || this.online) this.enter("online", SILENCE_MS, () => this.probe());
    this.listener.message(message);
    if (welcomed && this.online) {
      this.backoff.welcomed();
      this.listener.status("online");
    }
  }

  private fail(): void {
    const neverOpened = this.phase === "opening";
    this.drop();
    this.enter("resting", this.backoff.failed(this.network.onShow()), () => this.connect());
    this.listener.status(neverOpened && this.httpWorks ? "blocked" : "reconnecting");
    // HTTP is tried after the 1st, 2nd, 4th... failure, since a tunnel counts requests. If it
    // works, the server may just have come back, so only the next failure means `blocked`.
    if (neverOpened && Number.isInteger(Math.log2(this.backoff.failures))) {
      void this.network.answersHttp().then((works) => (this.httpWorks = works && !this.online));
    }
  }

  private drop(): void {
    const socket = this.socket;
    this.socket = undefined;
    socket?.close();
  }

  private enter(phase: Phase, limit: number, overdue: () => void): void {
    clearTimeout(this.timer);
    this.phase = phase;
    this.due = Date.now() + limit;
    this.timer = setTimeout(overdue, limit);
  }

  /** Brings the deadline forward, never back. A sleeping device's timers lag behind its clock. */
  private hurry(limit: number, overdue: () => void): void {
    this.enter(this.phase, Math.max(0, Math.min(limit, this.due - Date.now())), overdue);
  }
}
