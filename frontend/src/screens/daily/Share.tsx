import { useRef } from "react";
import { CopyOrShare } from "@/features/invite/CopyOrShare";
import { useAnswer } from "@/kit/net/useRead";
import { Parchment } from "@/kit/ui";
import type { Daily } from "@/protocol";
import { askReview } from "@/features/backRoom/askReview";
import { soloWords } from "@/features/daily/words";
import { useGuestAddress } from "@/features/invite/guestAddress";
import { shareText } from "./share";

export function Share({ daily, game }: { daily: Daily; game: string }) {
  const words = soloWords();
  const field = useRef<HTMLTextAreaElement>(null);
  const review = useAnswer(["shared review", game], () => askReview(game), { once: true }).answer;
  const text = shareText(daily, `${useGuestAddress().root}daily`, review);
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
      <CopyOrShare field={field} label={words.copy} shared={{ text }} />
      <p className="small-print">{words.shareAbout}</p>
    </Parchment>
  );
}
