import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { FakeNetwork, ROOM } from "@/testing/fakeNetwork";
import { DOUBT_MS, RESEND_MS, UNAVAILABLE_MS } from "./socket/outbox";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function reconnect(server: FakeNetwork, room?: string) {
  server.socket.events.closed();
  vi.advanceTimersByTime(200);
  server.welcome(room);
}

describe("updates", () => {
  test("the highest seq wins, and an equal one is taken too", () => {
    const server = FakeNetwork.seated();
    server.update(7);
    server.update(6);
    expect(server.view.state?.step).toBe(7);
    server.update(7, {}, { step: 70 });
    expect(server.view.state?.step).toBe(70);
  });

  test("the first after a welcome is taken even if the room went back", () => {
    const server = FakeNetwork.seated();
    reconnect(server, ROOM);
    server.update(2);
    server.update(1);
    expect(server.view.state?.step).toBe(2);
  });

  test("another room's are ignored", () => {
    const server = FakeNetwork.seated();
    server.update(9, { room: "AAAAAA" });
    expect(server.view).toMatchObject({ room: ROOM, state: { step: 5 } });
  });

  test("a beat that is ahead asks once for the present state", () => {
    const server = FakeNetwork.seated();
    server.say({ type: "beat", now: 0, seq: 5 });
    expect(server.heard("sync")).toHaveLength(0);
    server.say({ type: "beat", now: 0, seq: 6 });
    server.say({ type: "beat", now: 0, seq: 6 });
    expect(server.heard("sync")).toHaveLength(1);
  });

  test("a beat sets the clock", () => {
    const server = FakeNetwork.seated();
    server.say({ type: "beat", now: 1000 });
    vi.advanceTimersByTime(50);
    expect(server.session.now()).toBe(1050);
  });

  test("the answer to an entrance moves the session to that room", () => {
    const server = FakeNetwork.seated();
    void server.session.request({ type: "create", name: "Ada" });
    server.update(1, { room: "AAAAAA", cause: server.heard("create")[0]!.id });
    expect(server.view).toMatchObject({ room: "AAAAAA", state: { step: 1 } });
  });
});

describe("commands", () => {
  test("an unanswered one is sent again under its id on the next socket", async () => {
    const server = FakeNetwork.seated();
    const answer = server.session.request({ type: "roll", step: 5 });
    const sent = server.heard("roll");
    reconnect(server, ROOM);
    expect(server.heard("roll")).toEqual(sent);
    server.update(6, { cause: sent[0]!.id });
    await expect(answer).resolves.toMatchObject({ seq: 6 });
    reconnect(server, ROOM);
    expect(server.heard("roll")).toEqual([]);
  });

  test("those given before the welcome wait for it, in order", () => {
    const server = new FakeNetwork();
    server.session.visit();
    void server.session.request({ type: "create", name: "Ada" });
    void server.session.request({ type: "add_seat" });
    server.welcome();
    server.update(1, { cause: server.heard("create")[0]!.id });
    expect(server.socket.frames.map(({ type }) => type)).toEqual(["hello", "create", "add_seat"]);
  });

  test("unavailable means unknown, so the same id goes again", () => {
    const server = FakeNetwork.seated();
    void server.session.request({ type: "roll", step: 5 });
    const sent = server.heard("roll")[0]!;
    server.refuse(sent.id, "unavailable");
    expect(server.view.stalled).toBe(true);
    vi.advanceTimersByTime(UNAVAILABLE_MS);
    expect(server.heard("roll")).toEqual([sent, sent]);
    server.update(6, { cause: sent.id });
    expect(server.view.stalled).toBe(false);
  });

  test("a question that the solver can't answer is given up on, and stalls nothing", async () => {
    const server = FakeNetwork.seated();
    const position = { preset: "sprint", scores: [0, 0] };
    const answer = server.session.request({ type: "advise", position });
    server.refuse(server.heard("advise")[0]!.id, "unavailable");
    await expect(answer).rejects.toMatchObject({ code: "unavailable" });
    expect(server.view.stalled).toBe(false);
  });

  test("a move does not wait for the tale", () => {
    const server = FakeNetwork.seated();
    void server.session.request({ type: "recall" });
    void server.session.request({ type: "roll", step: 5 });
    expect([server.heard("recall").length, server.heard("roll").length]).toEqual([1, 1]);
  });

  test("a slow answer brings a probe, and a lost one a resend", () => {
    const server = FakeNetwork.seated();
    void server.session.request({ type: "roll", step: 5 });
    vi.advanceTimersByTime(DOUBT_MS);
    expect(server.heard("ping")).toHaveLength(1);
    server.say({ type: "beat", now: 0, seq: 5 });
    vi.advanceTimersByTime(RESEND_MS - DOUBT_MS);
    expect(server.heard("roll")).toHaveLength(2);
  });

  test("an answer that was overtaken still settles its command", async () => {
    const server = FakeNetwork.seated();
    const answer = server.session.request({ type: "roll", step: 5 });
    server.update(8);
    server.update(6, { cause: server.heard("roll")[0]!.id });
    await expect(answer).resolves.toMatchObject({ seq: 6 });
    expect(server.view.state?.step).toBe(8);
  });

  test("a refusal rejects with its code", async () => {
    const server = FakeNetwork.seated();
    const answer = server.session.request({ type: "bank", step: 5 });
    server.refuse(server.heard("bank")[0]!.id, "illegal_keep");
    await expect(answer).rejects.toMatchObject({ code: "illegal_keep" });
  });

  test("one that is withdrawn offline is never sent, and the others are", async () => {
    const server = FakeNetwork.seated();
    server.socket.events.closed();
    const answer = server.session.request({ type: "leave" });
    void server.session.request({ type: "chat", text: "Back soon" });
    server.session.withdraw("leave");
    reconnect(server, ROOM);
    expect(server.socket.frames.map(({ type }) => type)).toEqual(["hello", "chat"]);
    await expect(answer).rejects.toMatchObject({ code: "stale" });
  });

  test("one meant for a table never reaches the next", async () => {
    const server = FakeNetwork.seated();
    const answer = server.session.request({ type: "leave" });
    server.session.visit("AAAAAA");
    server.welcome("AAAAAA");
    expect(server.heard("leave")).toEqual([]);
    await expect(answer).rejects.toMatchObject({ code: "stale" });
  });
});

describe("losing the table", () => {
  test("an invited stranger has lost nothing", () => {
    const server = new FakeNetwork();
    server.session.visit(ROOM);
    server.welcome();
    expect(server.view.absence).toBe("stranger");
  });

  test("a server that came back empty says that it is gone", () => {
    const server = FakeNetwork.seated();
    reconnect(server);
    server.refuse(null, "no_such_room");
    expect(server.view).toMatchObject({ absence: "gone", state: undefined });
  });

  test("being removed is told as that, and not as merely unseated", () => {
    const server = FakeNetwork.seated();
    server.dismiss(6, { type: "left", player: "me", name: "Ada", removed: true });
    server.refuse(null, "not_seated");
    expect(server.view).toMatchObject({ absence: "removed", state: undefined });
  });

  test("so is being removed from a seat that was handed to us", () => {
    const server = FakeNetwork.seated();
    server.update(6, {}, { players: [{ ...server.view.state!.players[0]!, id: "first" }] });
    server.dismiss(7, { type: "left", player: "first", name: "Ada", removed: true });
    expect(server.view.absence).toBe("removed");
  });

  test("an update that trails after leaving does not seat us again", () => {
    const server = FakeNetwork.seated();
    server.dismiss(6, { type: "left", player: "me", name: "Ada" });
    server.update(7, {}, { players: [] });
    expect(server.view).toMatchObject({ absence: "left", state: undefined });
  });

  test("a refused hello is told by its code", () => {
    const server = new FakeNetwork();
    server.session.visit();
    server.socket.events.opened();
    server.refuse(null, "server_full");
    expect(server.view.turnedAway).toBe("server_full");
  });
});
