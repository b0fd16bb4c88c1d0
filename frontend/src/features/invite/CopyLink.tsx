import { useEffect, useRef, useState } from "react";
import { t } from "@/kit/i18n";
import { Button } from "@/kit/ui";

const COPIED_MS = 2500;

interface CopyLinkProps {
  label: string;
  link: string;
  /** By default, an invitation to a table. */
  shareText?: string;
}

/** A link to select, copy or share. Plain http has neither the clipboard's API nor sharing. */
export function CopyLink({ label, link, shareText }: CopyLinkProps) {
  const field = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<"copied" | "copyByHand">();
  const words = t.app.invite;

  useEffect(() => {
    if (outcome !== "copied") return;
    const timer = setTimeout(() => setOutcome(undefined), COPIED_MS);
    return () => clearTimeout(timer);
  }, [outcome]);

  async function copy() {
    try {
      await navigator.clipboard.writeText(link);
      setOutcome("copied");
    } catch {
      field.current?.focus();
      field.current?.setSelectionRange(0, link.length);
      setOutcome(document.execCommand("copy") ? "copied" : "copyByHand");
    }
  }

  function share() {
    // Closing the share sheet rejects.
    navigator
      .share({ title: t.app.tavern, text: shareText ?? words.shareText, url: link })
      .catch(() => {});
  }

  return (
    <div className="stack">
      <input
        ref={field}
        className="link-field"
        aria-label={label}
        readOnly
        value={link}
        onFocus={(event) => event.target.select()}
      />
      <div className="button-row">
        <Button variant="brass" icon={outcome === "copied" ? "check" : "copy"} onClick={copy}>
          {outcome === "copied" ? words.copied : words.copy}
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
    </div>
  );
}
