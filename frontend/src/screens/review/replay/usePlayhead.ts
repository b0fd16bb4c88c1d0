import { useEffect, useState } from "react";
import { useKeyDown } from "@/kit/browser/keys";
import { prefersReducedMotion } from "@/kit/browser/motion";
import { PACE } from "@/games/farkle/study";
import { moveInAddress, useMoveInAddress } from "./moveInAddress";

const AUTOPLAY_MS = 1900;

export interface Playhead {
  at: number;
  last: number;
  playing: boolean;
  /** The replay has just stepped forward, so a throw is still in the air. */
  arriving: boolean;
  go(frame: number): void;
  step(by: 1 | -1): void;
  togglePlay(): void;
}

/** Which frame is shown, by button, key or clock. `stops` are the frames that M goes round. */
export function usePlayhead(last: number, stops: readonly number[]): Playhead {
  const [{ at, arriving }, setPlace] = useState(() => ({
    at: moveInAddress(last),
    arriving: false,
  }));
  useMoveInAddress(at);
  const [wanted, setWanted] = useState(false);
  const playing = wanted && at < last;

  function go(frame: number, arriving = false) {
    setWanted(false);
    const to = Math.min(Math.max(frame, 0), last);
    setPlace({ at: to, arriving: arriving && to !== at && !prefersReducedMotion() });
  }
  const step = (by: 1 | -1) => go(at + by, by > 0 && !arriving);
  function togglePlay() {
    if (!playing) go(at < last ? at + 1 : 0, true);
    setWanted(!playing);
  }

  useEffect(() => {
    if (!playing) return;
    const next = () => setPlace({ at: at + 1, arriving: !prefersReducedMotion() });
    const timer = setTimeout(next, AUTOPLAY_MS);
    return () => clearTimeout(timer);
  }, [playing, at]);
  useEffect(() => {
    if (!arriving) return;
    const timer = setTimeout(() => setPlace({ at, arriving: false }), PACE.throw);
    return () => clearTimeout(timer);
  }, [arriving, at]);

  useKeyDown((event) => {
    const action = {
      arrowleft: () => step(-1),
      arrowright: () => step(1),
      home: () => go(0),
      end: () => go(last),
      p: togglePlay,
      m: () => go(stops.find((stop) => stop > at) ?? stops[0] ?? at),
    }[event.key.toLowerCase()];
    if (!action) return;
    event.preventDefault();
    action();
  });

  return { at, last, playing, arriving, go, step, togglePlay };
}
