import { useEffect, useState } from "react";

const PAGE_MS = 12_000;

/** Nobody can scroll a wall, so what doesn't fit takes turns. */
export function usePageTurns(): number {
  const [turns, setTurns] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTurns((count) => count + 1), PAGE_MS);
    return () => clearInterval(timer);
  }, []);
  return turns;
}

export function pageOf<Each>(all: Each[], size: number, turns: number): Each[] {
  const first = (turns % Math.max(1, Math.ceil(all.length / size))) * size;
  return all.slice(first, first + size);
}
