import { useEffect, useState, type RefObject } from "react";
import { t } from "@/kit/i18n";
import { Button } from "@/kit/ui";

const COPIED_MS = 2500;

interface CopyOrShareProps {
  /** Holds the text to copy. */
  field: RefObject<HTMLInputElement | HTMLTextAreaElement | null>;
  /** On the button that copies. */
  label: string;
  shared: ShareData;
}

/** The buttons under a field of text to pass on. Plain http has no share sheet. */
export function CopyOrShare({ field, label, shared }: CopyOrShareProps) {
  const { outcome, copy } = useCopy(field);
  const words = t.app.invite;
  // Closing the share sheet rejects.
  const share = () => void navigator.share(shared).catch(() => {});
  return (
    <>
      <div className="button-row">
        <Button variant="brass" icon={outcome === "copied" ? "check" : "copy"} onClick={copy}>
          {outcome === "copied" ? words.copied : label}
        </Button>
        {"share" in navigator && (
          <Button icon="share" onClick={share}>
            {words.share}
          </Button>
        )}
      </div>
      <p role="status" className={outcome === "copyByHand" ? "small-print" : "sr-only"}>
        {outcome && words[outcome]}
      </p>
    </>
  );
}

/** Copies what a field holds. Plain http has no clipboard API, so there the field is selected. */
function useCopy(field: CopyOrShareProps["field"]) {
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
