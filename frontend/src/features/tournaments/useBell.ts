import { useEffect, useRef } from "react";
import { session } from "@/kit/server/connection";
import { play } from "@/kit/sound";
import { useSecondsLeft } from "@/kit/tabletop/controls/useSecondsLeft";

/** It goes by this device's own clock, so a phone that is offline still rings on time. */
export function useBell(at: number | undefined, rung = false) {
  const seconds = useSecondsLeft(session, at ?? Infinity);
  const hasRung = rung || seconds === 0;
  const had = useRef(hasRung);
  useEffect(() => {
    if (hasRung && !had.current) play("bell");
    had.current = hasRung;
  }, [hasRung]);
  return { hasRung, left: at === undefined ? undefined : asClock(seconds) };
}

export function asClock(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
