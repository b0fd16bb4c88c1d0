import { useEffect, useState, type RefObject } from "react";

const COPIED_MS = 2500;

/** Copies what a field holds. Plain http has no clipboard API, so there the field is selected. */
export function useCopy(field: RefObject<HTMLInputElement | HTMLTextAreaElement | null>) {
  const [outcome, setOutcome] = useState<"copied" | "copyByHand">();

  useEffect(() => {
    if (outcome !== "copied") return;
    const timer = setTimeout(() => setOutcome(undefined), COPIED_MS);
    return () => clearTimeout(timer);
  }, [outcome]);

  async function copy() {
    const text = field.current!.value;
    try {
      await navigator.clipboard.writeText(text);
      setOutcome("copied");
    } catch {
      field.current?.focus();
      field.current?.setSelectionRange(0, text.length);
      setOutcome(document.execCommand("copy") ? "copied" : "copyByHand");
    }
  }

  return { outcome, copy };
}
