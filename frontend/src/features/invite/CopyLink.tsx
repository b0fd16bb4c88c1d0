import { useRef } from "react";
import { t } from "@/kit/i18n";
import { Button } from "@/kit/ui";
import { useCopy } from "./useCopy";

interface CopyLinkProps {
  label: string;
  link: string;
  /** By default, an invitation to a table. */
  shareText?: string;
}

/** A link to select, copy or share. Plain http has no sharing. */
export function CopyLink({ label, link, shareText }: CopyLinkProps) {
  const field = useRef<HTMLInputElement>(null);
  const { outcome, copy } = useCopy(field);
  const words = t.app.invite;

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
