import { Children, type ReactNode } from "react";

/**
 * Gives each run of text an element of its own. A browser's translator replaces text nodes, so
 * React loses hold of text that has siblings: it stays as it was, or throws when it is removed.
 * Text that is an element's only child is safe.
 */
export function Text({ children }: { children: ReactNode }) {
  const runs: ReactNode[] = [];
  for (const child of Children.toArray(children)) {
    if (typeof child === "object") runs.push(child);
    else runs.push(`${typeof runs.at(-1) === "string" ? runs.pop() : ""}${child}`);
  }
  return runs.map((run, place) =>
    typeof run === "string" && run.trim() ? <span key={place}>{run}</span> : run,
  );
}

/** A person's name or a table's code: never translated, and unable to reorder what is around it. */
export function Name({ children }: { children: string }) {
  return <bdi translate="no">{children}</bdi>;
}

const [OPEN, CLOSE] = ["\u2068", "\u2069"];

/** Marks a name inside a sentence, so that one written right to left can't reorder the rest. */
export function isolate(name: string): string {
  return OPEN + name.replace(/[\u2066-\u2069]/g, "") + CLOSE;
}

/** A sentence whose marked names become `Name`s. Every part has an element, for the reason given at `Text`. */
export function Words({ children }: { children: string }) {
  return children
    .split(/[\u2068\u2069]/)
    .map((part, place) =>
      place % 2 ? <Name key={place}>{part}</Name> : part && <span key={place}>{part}</span>,
    );
}
