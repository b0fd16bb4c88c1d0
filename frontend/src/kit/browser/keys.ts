import { useEffectEvent, useLayoutEffect, useState } from "react";

/** Every key pressed on the page, but for the browser's own shortcuts. */
export function useKeyDown(onKey: (event: KeyboardEvent) => void): void {
  const press = useEffectEvent((event: KeyboardEvent) => {
    if (!event.ctrlKey && !event.metaKey && !event.altKey) onKey(event);
  });
  // Before the screen is painted, or the first digits of a quick typist would be lost.
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent) => press(event);
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);
}

/** Not the Enter that confirms composed text, which Safari marks only by its key code. */
export function isEnter({ key, isComposing, keyCode }: KeyboardEvent): boolean {
  return key === "Enter" && !isComposing && keyCode !== 229;
}

function isTyping(target: EventTarget | null): boolean {
  const field = "input:not([type=checkbox], [type=radio]), textarea, select, [contenteditable]";
  return target instanceof Element && target.closest(field) !== null;
}

/** Single-key commands, by lower-case letter or digit. Tells whether a keyboard has been used. */
export function useKeys(onKey: (key: string) => (() => void) | undefined): boolean {
  const [used, setUsed] = useState(false);
  useKeyDown((event) => {
    if (event.repeat || isTyping(event.target) || document.querySelector("dialog:modal")) return;
    setUsed(true);
    // By position too: a French keyboard's top row gives no digits, a Russian one no R.
    const position = /^(?:Digit|Key)(.)$/.exec(event.code)?.[1];
    const action = onKey(
      (/^[a-z\d]$/i.test(event.key) ? event.key : (position ?? event.key)).toLowerCase(),
    );
    if (!action) return;
    event.preventDefault();
    action();
  });
  return used;
}
