import { Refused, type Command } from "../link";
import type { Advised, ClientFrame, ErrorMessage, Update } from "../protocol";
import type { Channel } from "./channel";
import { randomHex } from "./random";

export type Answer = Update | Advised;

/** An answer slower than this makes the socket suspect. */
export const DOUBT_MS = 2000;
/** The server answers within 5 s, if only with `unavailable`. */
export const RESEND_MS = 7000;
export const UNAVAILABLE_MS = 500;

interface Letter {
  frame: Command & { id: string };
  resolve(answer: Answer): void;
  reject(refusal: Refused): void;
  timer?: ReturnType<typeof setTimeout>;
  /** The server has answered `unavailable`. */
  stalled?: boolean;
}

/** Holds each command until it is answered, and sends it again under the same id. */
export class Outbox {
  private readonly letters = new Map<string, Letter>();

  constructor(private readonly channel: Pick<Channel, "send" | "probe" | "online">) {}

  get stalled(): boolean {
    return [...this.letters.values()].some((letter) => letter.stalled);
  }

  post(command: Command): Promise<Answer> {
    return new Promise((resolve, reject) => {
      const letter = { frame: { ...command, id: randomHex(8) }, resolve, reject };
      this.letters.set(letter.frame.id, letter);
      this.send(letter);
    });
  }

  resendAll(): void {
    this.letters.forEach((letter) => this.send(letter));
  }

  commandOf(cause: string | null): Command | undefined {
    return this.letters.get(cause ?? "")?.frame;
  }

  holds(type: Command["type"]): boolean {
    return [...this.letters.values()].some((letter) => letter.frame.type === type);
  }

  settle(answer: Answer | ErrorMessage): void {
    const letter = this.letters.get(answer.cause ?? "");
    if (!letter) return;
    clearTimeout(letter.timer);
    if (answer.type === "error" && answer.code === "unavailable") {
      letter.stalled = true;
      letter.timer = setTimeout(() => this.send(letter), UNAVAILABLE_MS);
      return;
    }
    this.letters.delete(letter.frame.id);
    if (answer.type === "error") letter.reject(new Refused(answer.code, answer.message));
    else letter.resolve(answer);
  }

  /** What was meant for one table must not reach the next. */
  abandon(): void {
    for (const cause of [...this.letters.keys()]) {
      this.settle({ type: "error", cause, code: "stale", message: "Left the table." });
    }
  }

  private send(letter: Letter): void {
    clearTimeout(letter.timer);
    if (!this.channel.online) return;
    this.channel.send(letter.frame as ClientFrame);
    letter.timer = setTimeout(() => {
      this.channel.probe();
      letter.timer = setTimeout(() => this.send(letter), RESEND_MS - DOUBT_MS);
    }, DOUBT_MS);
  }
}
