import { randomHex } from "@/kit/browser/random";
import { Refused, type Command } from "../link";
import type { Advised, ClientFrame, ClubAnswer, ErrorMessage, Tale, Update } from "@/protocol";
import type { Channel } from "./channel";

export type Answer = Update | Advised | Tale | ClubAnswer;

/** An answer slower than this makes the socket suspect. */
export const DOUBT_MS = 2000;
/** The server answers within 5 s, if only with `unavailable`. */
export const RESEND_MS = 7000;
export const UNAVAILABLE_MS = 500;
export const WITHDRAWN = "Withdrawn.";

const QUESTIONS = new Set<Command["type"]>(["advise", "recall"]);
/** These only keep the page up to date. Every other command is something that the player did. */
const UPKEEP = new Set<Command["type"]>([...QUESTIONS, "sync", "follow_club", "unfollow_club"]);

interface Pending {
  frame: Command & { id: string };
  resolve(answer: Answer): void;
  reject(refusal: Refused): void;
  timer?: ReturnType<typeof setTimeout>;
  /** The server has answered `unavailable`. */
  stalled?: boolean;
  /** Its sender chose its id, and keeps it beyond this screen. */
  lasting: boolean;
}

/**
 * Holds each command until it is answered, and sends it again under the same id.
 * They go one at a time, so that a resend can't change their order. A question changes nothing
 * and may be slow, so it stands in no line.
 */
export class Outbox {
  private readonly pending = new Map<string, Pending>();

  constructor(private readonly channel: Pick<Channel, "send" | "probe" | "online">) {}

  get stalled(): boolean {
    return [...this.pending.values()].some((entry) => entry.stalled);
  }

  post(command: Command, id?: string): Promise<Answer> {
    return new Promise((resolve, reject) => {
      const entry = {
        frame: { ...command, id: id ?? randomHex(8) },
        lasting: id !== undefined,
        resolve,
        reject,
      };
      this.pending.set(entry.frame.id, entry);
      if (this.mayGo(entry)) this.send(entry);
    });
  }

  resendAll(): void {
    for (const entry of this.pending.values()) if (this.mayGo(entry)) this.send(entry);
  }

  commandOf(cause: string | null): Command | undefined {
    return this.pending.get(cause ?? "")?.frame;
  }

  holds(type: Command["type"]): boolean {
    return [...this.pending.values()].some((entry) => entry.frame.type === type);
  }

  settle(answer: Answer | ErrorMessage): void {
    const entry = this.pending.get(answer.cause ?? "");
    if (!entry) return;
    clearTimeout(entry.timer);
    // A question to the solver changes nothing and soon goes out of date, so it is not sent again.
    if (answer.type === "error" && answer.code === "unavailable" && entry.frame.type !== "advise") {
      entry.stalled = true;
      entry.timer = setTimeout(() => this.send(entry), UNAVAILABLE_MS);
      return;
    }
    const [first, next] = this.line();
    this.pending.delete(entry.frame.id);
    if (entry === first && next) this.send(next);
    if (answer.type === "error") entry.reject(new Refused(answer.code, answer.message, answer.why));
    else entry.resolve(answer);
  }

  /** Stops resending the commands of this type, or all of them. They reject as `stale`. */
  withdraw(type?: Command["type"]): void {
    this.withdrawWhere(({ frame }) => !type || frame.type === type);
  }

  withdrawActs(): void {
    this.withdrawWhere(({ frame, lasting }) => !lasting && !UPKEEP.has(frame.type));
  }

  forget(cause: string): void {
    this.settle({ type: "error", cause, code: "stale", message: WITHDRAWN });
  }

  private withdrawWhere(unwanted: (entry: Pending) => boolean): void {
    // The newest first, or taking back the oldest would send the next.
    for (const [cause, entry] of [...this.pending].reverse()) {
      if (unwanted(entry)) this.forget(cause);
    }
  }

  private line(): Pending[] {
    return [...this.pending.values()].filter(({ frame }) => !QUESTIONS.has(frame.type));
  }

  private mayGo(entry: Pending): boolean {
    return this.line().indexOf(entry) <= 0;
  }

  private send(entry: Pending): void {
    clearTimeout(entry.timer);
    if (!this.channel.online) return;
    this.channel.send(entry.frame as ClientFrame);
    entry.timer = setTimeout(() => {
      this.channel.probe();
      entry.timer = setTimeout(() => this.send(entry), RESEND_MS - DOUBT_MS);
    }, DOUBT_MS);
  }
}
