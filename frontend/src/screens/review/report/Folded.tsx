import { useEffect, useId, useRef, type ReactNode } from "react";
import { Parchment } from "@/kit/ui";
import "./report.css";

interface FoldedProps {
  title: ReactNode;
  id?: string;
  open?: boolean;
  children: ReactNode;
}

/** A paper that shows only its title until it is tapped, or printed. */
export function Folded({ title, id, open, children }: FoldedProps) {
  const heading = useId();
  const fold = useRef<HTMLDetailsElement>(null);
  useEffect(() => {
    const unfold = () => fold.current?.setAttribute("open", "");
    window.addEventListener("beforeprint", unfold);
    return () => window.removeEventListener("beforeprint", unfold);
  }, []);
  return (
    <Parchment className="folded" aria-labelledby={heading}>
      <details ref={fold} id={id} open={open} className="fold">
        <summary>
          <h2 id={heading}>{title}</h2>
        </summary>
        <div className="stack">{children}</div>
      </details>
    </Parchment>
  );
}
