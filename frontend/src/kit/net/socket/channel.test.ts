import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { isMetered } from "../address";
import { FakeNetwork, ROOM } from "@/testing/fakeNetwork";
import { LONGEST_PAUSE_MS, ON_SHOW_PAUSE_MS, QUICK_PAUSE_MS } from "./backoff";
import { PROBE_MS, SILENCE_MS, WAKE_PROBE_MS, WELCOME_MS } from "./channel";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

async function refuseSockets(server: FakeNetwork, times: number) {
  for (let tries = 0; tries < times; tries++) {
    server.socket.events.closed();
    await vi.advanceTimersToNextTimerAsync();
  }
}

test("a closed socket is replaced, and the new hello names the token and the room", () => {
  const server = FakeNetwork.seated();
  server.socket.events.closed();
  expect(server.view.status).toBe("reconnecting");
  vi.advanceTimersToNextTimer();
  server.welcome(ROOM);
  expect(server.sockets).toHaveLength(2);
  expect(server.heard("hello")).toEqual([{ type: "hello", token: "T", room: ROOM }]);
  expect(server.view.status).toBe("online");
});

test("a socket that died in its sleep is replaced within two seconds of waking", () => {
  const server = FakeNetwork.seated();
  server.session.wake();
  expect(server.heard("ping")).toHaveLength(1);
  vi.advanceTimersByTime(1200);
  expect(server.sockets.map((socket) => socket.closed)).toEqual([true, false]);
});

test("waking again and again does not put the verdict off", () => {
  const server = FakeNetwork.seated();
  for (let wakes = 0; wakes < 4; wakes++) {
    server.session.wake();
    vi.advanceTimersByTime(WAKE_PROBE_MS / 4);
  }
  expect(server.sockets[0]?.closed).toBe(true);
});

test("a socket that answers the probe is kept", () => {
  const server = FakeNetwork.seated();
  server.session.wake();
  server.say({ type: "beat", now: 0, seq: 5 });
  vi.advanceTimersByTime(SILENCE_MS - 1);
  expect(server.socket.closed).toBe(false);
  expect(server.sockets).toHaveLength(1);
});

test("silence is probed, and then given up on", () => {
  const server = FakeNetwork.seated();
  vi.advanceTimersByTime(SILENCE_MS);
  expect([server.heard("ping").length, server.view.status]).toEqual([1, "online"]);
  vi.advanceTimersByTime(PROBE_MS);
  expect(server.view.status).toBe("reconnecting");
});

test("waking cuts the pause between tries short", async () => {
  const server = FakeNetwork.seated();
  await refuseSockets(server, 8);
  server.socket.events.closed();
  server.session.wake();
  expect(server.sockets).toHaveLength(10);
});

test("a server that restarts is found within seconds", async () => {
  const server = FakeNetwork.seated();
  await refuseSockets(server, 30);
  server.socket.events.closed();
  vi.advanceTimersByTime(QUICK_PAUSE_MS);
  expect(server.sockets).toHaveLength(32);
});

test.each([
  ["never opens", () => {}],
  ["dies as soon as it is welcomed", (server: FakeNetwork) => server.welcome(ROOM)],
])("a month with a socket that %s spends under a fifth of ngrok's quota", (_, answer) => {
  const server = FakeNetwork.seated();
  const end = Date.now() + 30 * 24 * 3600_000;
  while (Date.now() < end && server.sockets.length < 4000) {
    server.socket.events.closed();
    vi.advanceTimersToNextTimer();
    answer(server);
  }
  expect(server.sockets.length + server.httpRequests).toBeLessThan(4000);
});

test.each([
  [true, ON_SHOW_PAUSE_MS, 11_500],
  [false, LONGEST_PAUSE_MS, 6000],
])("a server that is off for 16 hours a day, on show: %s", (onShow, longest, monthly) => {
  const server = FakeNetwork.seated();
  server.onShow = () => onShow;
  const pauses = [];
  for (const end = Date.now() + 16 * 3600_000; Date.now() < end;) {
    const since = Date.now();
    server.socket.events.closed();
    vi.advanceTimersToNextTimer();
    pauses.push(Date.now() - since);
  }
  expect(Math.max(...pauses)).toBeLessThanOrEqual(longest);
  expect(30 * (pauses.length + server.httpRequests)).toBeLessThan(monthly);
});

test("only ngrok's addresses are metered", () => {
  const hosts = ["a.ngrok-free.app", "a.ngrok-free.dev", "a.trycloudflare.com", "dice.example.org"];
  expect(hosts.map((host) => isMetered(host))).toEqual([true, true, false, false]);
});

test("after a long outage, a tap brings quick tries back", async () => {
  const server = FakeNetwork.seated();
  await refuseSockets(server, 100);
  for (const tries of [102, 103]) {
    server.socket.events.closed();
    if (tries === 102) server.session.attend();
    vi.advanceTimersByTime(QUICK_PAUSE_MS);
    expect(server.sockets).toHaveLength(tries);
  }
});

test("a page that was left holds no socket until it is shown again", () => {
  const server = FakeNetwork.seated();
  server.session.suspend();
  vi.advanceTimersByTime(LONGEST_PAUSE_MS);
  expect(server.sockets.map((socket) => socket.closed)).toEqual([true]);
  server.session.wake();
  server.welcome(ROOM);
  expect(server.view.status).toBe("online");
});

test("a socket that never brings a welcome is given up on", () => {
  const server = new FakeNetwork();
  server.session.visit();
  server.socket.events.opened();
  vi.advanceTimersByTime(WELCOME_MS);
  expect(server.socket.closed).toBe(true);
});

test("a replaced socket is no longer heard", () => {
  const server = FakeNetwork.seated();
  const old = server.socket;
  server.session.visit();
  server.welcome();
  old.events.closed();
  expect(server.view.status).toBe("online");
});

test.each([
  [true, "blocked"],
  [false, "reconnecting"],
])("sockets fail while HTTP works: %s, so the status is %s", async (httpWorks, status) => {
  const server = new FakeNetwork();
  server.httpWorks = httpWorks;
  server.session.visit();
  await refuseSockets(server, 40);
  expect(server.view.status).toBe(status);
  expect(server.httpRequests).toBeLessThan(7);
});

test("a server that is only starting is not called blocked", async () => {
  const server = new FakeNetwork();
  server.httpWorks = true;
  server.session.visit();
  await refuseSockets(server, 1);
  expect(server.view.status).toBe("reconnecting");
});
