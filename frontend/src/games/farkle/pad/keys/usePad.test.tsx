import { act, cleanup, screen } from "@testing-library/react";
import { useState } from "react";
import { expect, test } from "vitest";
import { Signal } from "@/kit/browser/signal";
import { Refused, type Command, type TableLink } from "@/kit/net/link";
import type { FarkleState, Update } from "@/protocol";
import { farkle, seats } from "@/testing/fixtures";
import { show } from "@/testing/show";
import { FakeTavern, ROOM } from "@/testing/tavern";
import { ScoreBook } from "../ScoreBook";

/** A pad with no log to write in, at a table that answers only when the test says so. */
async function slowTable(changes: Partial<FarkleState> = {}) {
  new FakeTavern();
  const players = seats(3).map((seat) => ({ ...seat, owner: "a" }));
  let state = farkle({ game: "g", real_dice: true, players, ...changes });
  const updates = new Signal<Update>();
  const sent: Command[] = [];
  let pending: { resolve(): void; reject(why: Refused): void };
  const link: TableLink = {
    room: ROOM,
    me: "a",
    send(command) {
      sent.push(command);
      return new Promise((resolve, reject) => (pending = { resolve, reject }));
    },
    advise: () => new Promise(() => {}),
    recall: () => new Promise(() => {}),
    lift: () => {},
    onUpdate: updates.listen,
    onLifted: () => () => {},
    now: Date.now,
  };
  function Table() {
    const [first] = useState(state);
    return <ScoreBook link={link} state={first} />;
  }
  const user = await show(<Table />);
  return {
    user,
    sent,
    async reload() {
      cleanup();
      await show(<Table />);
    },
    refuse: (code: string) => act(async () => pending.reject(new Refused(code, code))),
    passTo: (seat: string) =>
      act(async () => {
        const { resolve } = pending;
        state = { ...state, step: state.step + 1, waiting_for: [seat] };
        updates.emit({
          type: "update",
          room: ROOM,
          seq: state.step,
          cause: null,
          events: [],
          state,
        });
        resolve();
      }),
  };
}

const display = () => document.querySelector(".pad-display")!.textContent;
const score = (seat: string, points: number, step: number) => ({ seat, points, step });

test("entries that are typed before the table answers go in one by one, in order", async () => {
  const { user, sent, passTo } = await slowTable();
  await user.keyboard("300{Enter}");
  expect(display()).toBe("");
  await user.keyboard("{Enter}650{Enter}f12");
  expect(display()).toBe("12");
  await passTo("b");
  await user.keyboard("5");
  await passTo("c");
  await passTo("a");
  await user.keyboard("0");
  expect(display()).toBe("1250");
  expect(sent).toMatchObject([score("a", 300, 9), score("b", 650, 10), score("c", 0, 11)]);
});

test("a refused entry comes back to be mended, and those behind it keep their turns", async () => {
  const { user, sent, passTo, refuse } = await slowTable();
  await user.keyboard("30{Enter}650{Enter}");
  await refuse("below_minimum");
  expect([display(), sent.length]).toEqual(["30", 1]);
  await user.keyboard("0{Enter}");
  await passTo("b");
  expect(sent.slice(1)).toMatchObject([score("a", 300, 9), score("b", 650, 10)]);
});

test("entries in line outlast a reload", async () => {
  const { user, sent, passTo, reload } = await slowTable();
  await user.keyboard("300{Enter}650{Enter}12");
  await reload();
  expect(display()).toBe("300");
  await user.keyboard("{Enter}");
  await passTo("b");
  expect([display(), sent.at(-1)]).toMatchObject(["12", score("b", 650, 10)]);
});

test("opening dice line up too", async () => {
  const { user, sent, passTo } = await slowTable({ phase: "ordering" });
  await screen.findByRole("button", { name: /Enter/ });
  await user.keyboard("3{Enter}{Enter}5{Enter}");
  await passTo("b");
  await passTo("c");
  expect(sent).toMatchObject([
    { seat: "a", faces: [3] },
    { seat: "b", faces: [5] },
  ]);
});
