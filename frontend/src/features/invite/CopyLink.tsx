import { useRef } from "react";
import { t } from "@/kit/i18n";
import { CopyOrShare } from "./CopyOrShare";

interface CopyLinkProps {
  label: string;
  link: string;
  /** By default, an invitation to a table. */
  shareText?: string;
}

/** A link to select, copy or share. */
export function CopyLink({ label, link, shareText }: CopyLinkProps) {
  const field = useRef<HTMLInputElement>(null);
  const words = t.app.invite;
  const shared = { title: t.app.tavern, text: shareText ?? words.shareText, url: link };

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
      <CopyOrShare field={field} label={words.copy} shared={shared} />
    </div>
  );
}
