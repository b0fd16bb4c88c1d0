import { useState } from "react";
import { CopyLink } from "@/features/invite/CopyLink";
import { useGuestAddress } from "@/features/invite/guestAddress";
import { slowWords } from "@/features/slow/words";
import type { TableProps } from "@/kit/net/link";
import { seatToMove } from "@/kit/net/state";
import { Button, Dialog, isolate } from "@/kit/ui";

/** Hands the share sheet a line for whoever is to move. Plain HTTP has none, so there it is copied. */
export function Nudge({ link, state }: TableProps) {
  const words = slowWords().nudge;
  const { root, remark } = useGuestAddress();
  const [copying, setCopying] = useState(false);
  const seat = seatToMove(state);
  const claimed = state.watchers?.find(({ id }) => id === link.me)?.claims;
  if (!seat || seat.bot || seat.owner === link.me || seat.id === claimed) return null;

  const title = words.title(isolate(seat.name));
  const text = `${words.line(seat.name)} ${root}r/${link.room}`;
  function nudge() {
    if (!navigator.share) return setCopying(true);
    // Closing the share sheet rejects too.
    navigator.share({ text }).catch(({ name }: Error) => setCopying(name !== "AbortError"));
  }
  return (
    <>
      <Button icon="share" onClick={nudge}>
        {title}
      </Button>
      {copying && (
        <Dialog title={title} onClose={() => setCopying(false)}>
          <div className="stack">
            <p>{[words.sendIt, remark].filter(Boolean).join(" ")}</p>
            <CopyLink label={words.message} link={text} />
          </div>
        </Dialog>
      )}
    </>
  );
}
