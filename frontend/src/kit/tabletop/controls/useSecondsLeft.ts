import { useEffect, useState } from "react";
import type { TableLink } from "@/kit/net/link";

/** Whole seconds until a time on the server's clock. */
export function useSecondsLeft(link: Pick<TableLink, "now">, until: number): number {
  const [now, setNow] = useState(() => link.now());
  useEffect(() => {
    const timer = setInterval(() => setNow(link.now()), 250);
    return () => clearInterval(timer);
  }, [link]);
  return Math.max(0, Math.ceil((until - now) / 1000));
}
