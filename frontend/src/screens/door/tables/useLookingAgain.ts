import { useEffect } from "react";
import { refreshSoon } from "@/features/player/me";
import { isMetered } from "@/kit/net/address";
import type { MyTable } from "@/protocol";

export const LOOK_AGAIN_MS = 20_000;

/**
 * A table tells only those who are at it, so the door asks again while a slow game waits for
 * someone else. Not at a tunnel that allows only so many requests a month.
 */
export function useLookingAgain(tables: MyTable[]): void {
  const mayComeRound = tables.some(({ to_move, your_turn }) => to_move && !your_turn);
  useEffect(() => {
    if (!mayComeRound || isMetered()) return;
    const timer = setInterval(() => document.hidden || refreshSoon(), LOOK_AGAIN_MS);
    return () => clearInterval(timer);
  }, [mayComeRound]);
}
