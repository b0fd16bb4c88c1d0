import { memo, useState } from "react";
import { t } from "@/kit/i18n";
import { Dialog, IconButton, Parchment, Words } from "@/kit/ui";
import type { Line } from "./story";
import "./messages.css";

/** More than any screen shows: a screen reader must find every line of one change still there. */
const RECENT = 30;

const Said = memo(function Said({ kind, text, recalled }: Line) {
  return (
    <p className="line" data-kind={kind} aria-live={recalled ? "off" : undefined}>
      <Words>{text}</Words>
    </p>
  );
});

function Lines({ lines }: { lines: Line[] }) {
  return lines.map((line) => <Said key={line.id} {...line} />);
}

/** The latest of the tavern's talk, read out as it comes. The whole log is a tap away. */
export const MessageBox = memo(function MessageBox({ lines }: { lines: Line[] }) {
  const [open, setOpen] = useState(false);
  const words = t.game.board;
  return (
    <Parchment title={words.messages} className="messages">
      <div className="messages-recent" role="log" aria-live="polite" aria-label={words.messages}>
        <Lines lines={lines.slice(-RECENT)} />
      </div>
      <IconButton icon="quill" variant="quiet" label={words.log} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={words.log} onClose={() => setOpen(false)}>
          <Lines lines={[...lines].reverse()} />
        </Dialog>
      )}
    </Parchment>
  );
});
