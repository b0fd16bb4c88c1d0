import type { ReactNode } from "react";

/** Says what went wrong, to a screen reader too. With nothing to say, it draws nothing. */
export function ErrorNote({ id, children }: { id?: string; children: ReactNode }) {
  if (!children) return null;
  return (
    <p id={id} role="alert" className="field-error">
      {children}
    </p>
  );
}
