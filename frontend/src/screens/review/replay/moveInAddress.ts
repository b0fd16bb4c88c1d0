import { useEffect, useRef } from "react";

/** Safari throws when the address changes over a hundred times in half a minute. */
const PAUSE_MS = 350;

/** The move that the page's address names, as in /g/GAME?move=12. */
export function moveInAddress(last: number): number {
  const move = parseInt(new URLSearchParams(location.search).get("move") ?? "", 10);
  return Number.isInteger(move) ? Math.min(Math.max(move, 0), last) : 0;
}

/** Keeps the move in the address, so that Back, a reload and a copied link all return to it. */
export function useMoveInAddress(move: number): void {
  const written = useRef(-Infinity);
  useEffect(() => {
    const url = new URL(location.href);
    if (move) url.searchParams.set("move", String(move));
    else url.searchParams.delete("move");
    if (url.href === location.href) return;
    function write() {
      written.current = performance.now();
      history.replaceState(history.state, "", url);
    }
    const wait = written.current + PAUSE_MS - performance.now();
    if (wait <= 0) return write();
    const timer = setTimeout(write, wait);
    return () => clearTimeout(timer);
  }, [move]);
}
