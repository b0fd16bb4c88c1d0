import { useEffect, useState } from "react";
import { Icon } from "@/kit/ui";
import "./away.css";

/** Longer than a good link takes over an entry, so that the mark doesn't flicker with each. */
const SLOW_MS = 1500;

/** Says in the top bar what is only on this device. `quiet` stands in for the connection's notice. */
export function Mark({ text, quiet }: { text: string; quiet: boolean }) {
  return (
    <span role="status" className="pad-mark" data-quiet={quiet || undefined}>
      <Icon name="quill" />
      <span>{text}</span>
    </span>
  );
}

export function useHasLasted(holds: boolean): boolean {
  const [lasted, setLasted] = useState(false);
  useEffect(() => {
    if (!holds) return;
    const timer = setTimeout(setLasted, SLOW_MS, true);
    return () => {
      clearTimeout(timer);
      setLasted(false);
    };
  }, [holds]);
  return holds && lasted;
}
