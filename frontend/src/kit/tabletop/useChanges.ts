import { useEffect, useEffectEvent, useState } from "react";
import type { TableLink } from "@/kit/net/link";
import type { State, TableEvent } from "@/protocol";

/** Calls back once for each new state of this game: with its events, or with none if they were missed. */
export function useChanges<S extends State>(
  link: TableLink,
  state: S,
  onChange: (change: { state: S; events: TableEvent[] }) => void,
): void {
  const [seen] = useState(() => new WeakSet<State>([state]));
  const take = useEffectEvent((next: State, events: TableEvent[]) => {
    // The page is about to swap this view for the lobby, or for another game.
    if (seen.has(next) || next.phase === "lobby" || next.kind !== state.kind) return;
    seen.add(next);
    onChange({ state: next as S, events });
  });
  useEffect(() => link.onUpdate((update) => take(update.state, update.events)), [link]);
  useEffect(() => take(state, []), [state]);
}
