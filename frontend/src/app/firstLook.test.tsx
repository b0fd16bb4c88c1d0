import { act, screen } from "@testing-library/react";
import { afterEach, expect, test, vi } from "vitest";
import { forgetFirstLook, takeFirstLook } from "@/features/entering/preview";
import { t } from "@/kit/i18n";
import { session } from "@/kit/server/connection";
import { TablePage } from "@/screens/table/TablePage";
import { Invitation } from "@/screens/door/Invitation";
import { show } from "@/testing/show";
import { FakeTavern, ROOM } from "@/testing/tavern";

const TABLE = { room: ROOM, host: "Ada", kind: "farkle", preset: "sprint", players: 1, seats: 4 };
const join = () => screen.queryByRole("button", { name: t.app.door.join });

afterEach(() => {
  forgetFirstLook();
  session.view.set({ ...session.view.get(), me: "" });
});

function openNoMoreSockets() {
  vi.stubGlobal("WebSocket", function () {
    return { close() {} };
  });
}

async function followLink(preview, { socketOpens = false } = {}) {
  const tavern = new FakeTavern();
  if (!socketOpens) openNoMoreSockets();
  tavern.routes[`GET /tables/${ROOM}`] = preview;
  await show(<TablePage room={ROOM} Door={Invitation} />, { at: `r/${ROOM}` });
  await act(() => takeFirstLook(ROOM));
}

test("a stranger to the table is shown its door before the socket has opened", async () => {
  await followLink({ ...TABLE, stranger: true });
  expect(join()).not.toBeNull();
  expect(screen.getByText(/Ada/)).toBeDefined();
});

test("someone who may have a seat is not", async () => {
  await followLink(TABLE);
  expect(join()).toBeNull();
});

test("a first look that arrives after it was forgotten shows no door", async () => {
  await followLink(() => {
    forgetFirstLook();
    return { ...TABLE, stranger: true };
  });
  expect(join()).toBeNull();
});

test("a stranger who signs in at the door is not asked to join on the way to their seat", async () => {
  await followLink({ ...TABLE, stranger: true }, { socketOpens: true });
  expect(join()).not.toBeNull();
  openNoMoreSockets();
  act(() => session.restart(ROOM));
  expect(join()).toBeNull();
});
