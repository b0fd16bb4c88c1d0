import { useRef } from "react";
import { t } from "@/kit/i18n";
import { useAnswer } from "@/kit/net/useRead";
import { Button, Parchment } from "@/kit/ui";
import type { Daily } from "@/protocol";
import { askReview } from "@/features/backRoom/askReview";
import { soloWords } from "@/features/daily/words";
import { useGuestAddress } from "@/features/invite/guestAddress";
import { useCopy } from "@/features/invite/useCopy";
import { shareText } from "./share";

export function Share({ daily, game }: { daily: Daily; game: string }) {
  const words = soloWords();
  const invite = t.app.invite;
  const field = useRef<HTMLTextAreaElement>(null);
  const { outcome, copy } = useCopy(field);
  const review = useAnswer(["shared review", game], () => askReview(game), { once: true }).answer;
  const text = shareText(daily, `${useGuestAddress().root}daily`, review);
  // Closing the share sheet rejects.
  const share = () => void navigator.share({ text }).catch(() => {});
  return (
    <Parchment title={words.share} className="stack">
      <textarea
        ref={field}
        className="link-field daily-share"
        aria-label={words.share}
        readOnly
        rows={text.split("\n").length}
        value={text}
      />
      <div className="button-row">
        <Button variant="brass" icon={outcome === "copied" ? "check" : "copy"} onClick={copy}>
          {outcome === "copied" ? invite.copied : words.copy}
        </Button>
        {"share" in navigator && (
          <Button icon="share" onClick={share}>
            {invite.share}
          </Button>
        )}
      </div>
      <p role="status" className={outcome === "copyByHand" ? "small-print" : "sr-only"}>
        {outcome && invite[outcome]}
      </p>
      <p className="small-print">{words.shareAbout}</p>
    </Parchment>
  );
}
