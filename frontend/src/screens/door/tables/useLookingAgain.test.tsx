import { renderHook } from "@testing-library/react";
import { expect, test, vi } from "vitest";
import { refreshSoon } from "@/features/player/me";
import type { MyTable } from "@/protocol";
import { LOOK_AGAIN_MS, useLookingAgain } from "./useLookingAgain";

vi.mock("@/features/player/me", () => ({ refreshSoon: vi.fn() }));

test("the door asks again only while a slow game waits for someone else", () => {
  vi.useFakeTimers();
  const table = { room: "KXQ7MD", preset: "sprint", rivals: ["Bo"] };
  const door = renderHook(useLookingAgain, {
    initialProps: [{ ...table, playing: true, your_turn: false, to_move: "Bo" }] as MyTable[],
  });
  vi.advanceTimersByTime(2 * LOOK_AGAIN_MS);
  expect(refreshSoon).toHaveBeenCalledTimes(2);

  door.rerender([
    { ...table, playing: true, your_turn: true },
    { ...table, playing: true, your_turn: false },
  ]);
  vi.advanceTimersByTime(2 * LOOK_AGAIN_MS);
  expect(refreshSoon).toHaveBeenCalledTimes(2);
});
