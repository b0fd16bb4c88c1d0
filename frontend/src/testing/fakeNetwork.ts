import type { ClientFrame, FarkleState, ServerMessage, TableEvent, Update } from "@/protocol";
import { Session } from "@/kit/net/session";
import type { Network, SocketEvents } from "@/kit/net/socket/channel";

export const ROOM = "KXQ7MD";

/** The server's end of a session under test. */
export class FakeNetwork implements Network {
  readonly sockets: { events: SocketEvents; frames: ClientFrame[]; closed: boolean }[] = [];
  readonly metered = true;
  readonly session = new Session(this, {
    token: () => this.token,
    keep: (token) => void (this.token = token),
  });
  onShow = () => true;
  httpWorks = false;
  httpRequests = 0;
  private token?: string;

  open(events: SocketEvents) {
    const socket = { events, frames: [] as ClientFrame[], closed: false };
    this.sockets.push(socket);
    return {
      send: (text: string) => void socket.frames.push(JSON.parse(text)),
      close: () => void (socket.closed = true),
    };
  }

  async answersHttp() {
    this.httpRequests += 1;
    return this.httpWorks;
  }

  get socket() {
    return this.sockets.at(-1)!;
  }

  get view() {
    return this.session.view.get();
  }

  /** The frames of this type on the latest socket. */
  heard<Type extends ClientFrame["type"]>(type: Type) {
    return this.socket.frames.filter(
      (frame): frame is Extract<ClientFrame, { type: Type }> => frame.type === type,
    );
  }

  say(message: ServerMessage) {
    this.socket.events.received(JSON.stringify(message));
  }

  welcome(room?: string) {
    this.socket.events.opened();
    const now = Date.now();
    this.say({ type: "welcome", player: "me", token: "T", now, version: "1", build: "b", room });
  }

  update(seq: number, more: Partial<Update> = {}, changes: Partial<FarkleState> = {}) {
    const state = { ...PLAYING, step: seq, ...changes };
    this.say({ type: "update", room: ROOM, seq, cause: null, events: [], state, ...more });
  }

  dismiss(seq: number, event: TableEvent) {
    this.update(seq, { events: [event] }, { players: [] });
  }

  refuse(cause: string | null, code: string) {
    this.say({ type: "error", cause, code, message: code });
  }

  /** A session that is back in its seat, at seq 5. */
  static seated(): FakeNetwork {
    const server = new FakeNetwork();
    server.session.visit(ROOM);
    server.welcome(ROOM);
    server.update(5);
    return server;
  }
}

const PLAYING: FarkleState = {
  kind: "farkle",
  phase: "playing",
  preset: "sprint",
  host: "me",
  step: 0,
  seed_hash: "hash",
  target: 4000,
  waiting_for: ["me"],
  players: [
    {
      id: "me",
      owner: "me",
      name: "Ada",
      score: 0,
      out: false,
      connected: true,
      wins: 0,
      crest: 0,
    },
  ],
  winners: [],
  turn: { dice: [], aside: [], points: 0, options: [] },
};
