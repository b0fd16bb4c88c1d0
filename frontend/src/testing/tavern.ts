import { act } from "@testing-library/react";
import { vi } from "vitest";
import type { ClientFrame, RulesQuestion, ServerMessage, State, TableEvent } from "@/protocol";
import { rulebookOf } from "./fixtures";

export const ROOM = "KXQ7MD";

type Frame<Type> = Extract<ClientFrame, { type: Type }>;
/** The answer, or a function from the request's body and address to it. */
type Route = object | ((body: never, url: URL) => unknown);

/** Return it from a route or a command's handler to have the server refuse. */
export class Refusal {
  constructor(
    readonly code: string,
    readonly message = code,
  ) {}
}

/** The server as the page sees it, in place of `fetch` and `WebSocket`. It knows no rules. */
export class FakeTavern {
  /** The player that it takes the page for. The fixtures' first seat is theirs. */
  me = "a";
  /** By method and path below /api/v1, without the query. Any other gets `not_found`. */
  readonly routes: Record<string, Route> = {
    "GET /info": { invite: "lan" },
    "POST /rules": (question: RulesQuestion) => rulebookOf(question),
  };
  readonly requests: { route: string; body: unknown }[] = [];
  private readonly frames: ClientFrame[] = [];
  private readonly handlers = new Map<string, (frame: never) => object>([
    ["recall", () => ({ type: "tale", seq: this.seq, moves: [] })],
  ]);
  private socket?: Pick<WebSocket, "onopen" | "onmessage">;
  private state?: State;
  private seq = 0;

  constructor() {
    const connect = () => this.connect();
    vi.stubGlobal("WebSocket", function () {
      return connect();
    });
    vi.stubGlobal("fetch", (url: URL, request: RequestInit) => this.respond(url, request));
  }

  /** Sets the table at `ROOM`, and tells a page that is there. */
  async lay(state: State, events: TableEvent[] = []): Promise<void> {
    this.state = state;
    await this.say(this.update(null, events));
  }

  /** A command's answer, less its `cause`. Without a handler, it is the table as it stands. */
  on<Type extends ClientFrame["type"]>(type: Type, handler: (frame: Frame<Type>) => object): void {
    this.handlers.set(type, handler);
  }

  heard<Type extends ClientFrame["type"]>(type: Type): Frame<Type>[] {
    return this.frames.filter((frame): frame is Frame<Type> => frame.type === type);
  }

  async say(message: ServerMessage): Promise<void> {
    await act(async () => this.deliver(message));
  }

  private async respond(url: URL, { method, body: text }: RequestInit): Promise<Response> {
    const route = `${method} ${url.pathname.replace("/api/v1", "")}`;
    const body: unknown = text ? JSON.parse(String(text)) : undefined;
    this.requests.push({ route, body });
    const found = this.routes[route] ?? new Refusal("not_found");
    const answer: unknown = typeof found === "function" ? await found(body as never, url) : found;
    return Response.json(answer, { status: answer instanceof Refusal ? 400 : 200 });
  }

  private connect() {
    const socket = {
      onopen: () => {},
      onmessage: null,
      send: (text: string) => queueMicrotask(() => this.receive(JSON.parse(text))),
      close: () => {},
    };
    queueMicrotask(() => socket.onopen());
    return (this.socket = socket);
  }

  private receive(frame: ClientFrame): void {
    this.frames.push(frame);
    if (frame.type === "hello") {
      const room = this.state && frame.room === ROOM ? ROOM : undefined;
      const server = { now: Date.now(), version: "1", build: "1" };
      this.deliver({ type: "welcome", player: this.me, token: "token", room, ...server });
      if (room) this.deliver(this.update(null));
    } else if ("id" in frame) {
      const answer = this.handlers.get(frame.type)?.(frame as never) ?? this.update(frame.id);
      const type = answer instanceof Refusal && { type: "error" };
      this.deliver({ ...answer, ...type, cause: frame.id });
    }
  }

  private update(cause: string | null, events: TableEvent[] = []): ServerMessage {
    return { type: "update", room: ROOM, seq: ++this.seq, cause, events, state: this.state! };
  }

  private deliver(message: object): void {
    const event = new MessageEvent("message", { data: JSON.stringify(message) });
    this.socket?.onmessage?.call(this.socket as WebSocket, event);
  }
}
