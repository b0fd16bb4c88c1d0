import { useLayoutEffect, useRef, type FocusEvent } from "react";

/**
 * Dice and buttons come and go, and a browser drops the focus of what has gone. This parks it on
 * the controls, and hands it to a scoring die as soon as there is one. Spread it on the game.
 */
export function useKeptFocus() {
  const ref = useRef<HTMLElement>(null);
  const last = useRef<Element>(null);
  useLayoutEffect(() => {
    const controls = ref.current?.querySelector<HTMLElement>(".controls");
    const dropped = document.activeElement === document.body && last.current?.isConnected === false;
    if (!dropped && document.activeElement !== controls) return;
    const die = ref.current?.querySelector<HTMLElement>(
      "button.die[data-kind=counter][aria-disabled=false]",
    );
    (die ?? controls)?.focus({ preventScroll: true });
  });
  return { ref, onFocus: ({ target }: FocusEvent) => void (last.current = target) };
}
