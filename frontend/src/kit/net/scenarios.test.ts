// The scenarios that the Python client runs too.
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import file from "../../../../tests/fixtures/reconnection.json";
import type { Command, Refused } from "./link";
import { FakeNetwork, ROOM } from "@/testing/fakeNetwork";

interface Step {
  ask?: string;
  update?: number;
  room?: string;
  beat?: number | null;
  error?: string;
  to?: string;
  welcome?: string | null;
  drop?: boolean;
  wait?: number;
  sent?: string[];
  holds?: number | null;
  settled?: string[];
  hello?: string;
}

const COMMANDS: Record<string, Command> = {
  roll: { type: "roll", step: 10 },
  chat: { type: "chat", text: "Hello" },
  join: { type: "join", room: "AAAAAA", name: "Ada" },
  leave: { type: "leave" },
};

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test.each(Object.entries<Step[]>(file.scenarios))("%s", async (_, steps) => {
  const server = FakeNetwork.seated();
  server.update(10);
  const commands = () =>
    server.sockets.flatMap(({ frames }) => frames.filter((frame) => "id" in frame));
  const firstId = (type: string) => commands().find((frame) => frame.type === type)!.id;
  const settled: string[] = [];
  let checked = 0;

  for (const step of steps) {
    const cause = step.to ? firstId(step.to) : null;
    if (step.ask) {
      server.session.request(COMMANDS[step.ask]!).then(
        () => settled.push(`${step.ask} ok`),
        (refusal: Refused) => settled.push(`${step.ask} ${refusal.code}`),
      );
    } else if (step.update) server.update(step.update, { cause, room: step.room ?? ROOM });
    else if ("beat" in step) server.say({ type: "beat", now: 0, seq: step.beat ?? undefined });
    else if (step.error) server.refuse(cause, step.error);
    else if ("welcome" in step) server.welcome(step.welcome ?? undefined);
    else if (step.drop) {
      server.socket.events.closed();
      vi.advanceTimersByTime(200);
    } else if (step.wait) vi.advanceTimersByTime(step.wait);
    else if (step.sent) {
      const sent = commands().slice(checked);
      expect(sent.map(({ type }) => type)).toEqual(step.sent);
      for (const { type, id } of sent) expect(id).toBe(firstId(type));
      checked += sent.length;
    } else if ("holds" in step) expect(server.view.state?.step ?? null).toBe(step.holds);
    else if (step.settled) expect(settled).toEqual(step.settled);
    else if (step.hello) {
      server.socket.events.opened();
      expect(server.heard("hello")[0]).toMatchObject({ token: "T", room: step.hello });
    } else throw new Error(`No such step: ${JSON.stringify(step)}`);
    await vi.advanceTimersByTimeAsync(0);
  }
});
