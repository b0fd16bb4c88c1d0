import { afterEach, expect, test, vi } from "vitest";
import { answerCalls } from "../../../worker/push";

const ROOT = "https://tavern.test/dice/";
const SEAT = `${ROOT}r/KXQ7MD`;
const CALL = { room: "KXQ7MD", url: "r/KXQ7MD", title: "Your turn", body: "Ada 0 · Bo 0" };

afterEach(() => vi.unstubAllGlobals());

/** What the worker does when its notification is tapped, with pages open at these addresses. */
async function tapWith(addresses: string[]) {
  const done: string[] = [];
  const listeners = new Map();
  const showNotification = vi.fn();
  const pages = addresses.map((url) => ({ url, focus: () => done.push(`focus ${url}`) }));
  vi.stubGlobal("caches", { match: async () => undefined });
  answerCalls({
    registration: { scope: ROOT, showNotification },
    clients: { matchAll: async () => pages, openWindow: (url) => done.push(`open ${url}`) },
    addEventListener: (type, listener) => listeners.set(type, listener),
  });
  const fire = (type, event) =>
    new Promise((waitUntil) => listeners.get(type)({ ...event, waitUntil }));

  await fire("push", { data: { json: () => CALL } });
  const [, shown] = showNotification.mock.lastCall;
  await fire("notificationclick", { notification: { ...shown, close: () => done.push("close") } });
  return done;
}

test("a tap opens the seat, and leaves another table's page alone", async () => {
  expect(await tapWith([`${ROOT}r/OTHER2`])).toEqual(["close", `open ${SEAT}`]);
});

test("a tap brings up the page that is at the table already", async () => {
  expect(await tapWith([ROOT, SEAT])).toEqual(["close", `focus ${SEAT}`]);
});
