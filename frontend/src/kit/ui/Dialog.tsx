import { useEffect, useId, useRef, type ReactNode } from "react";
import { t } from "@/kit/i18n";
import { IconButton } from "./Button";
import { holdTaps, useTapGuard } from "./useTapGuard";
import "./parchment.css";
import "./dialog.css";

interface DialogProps {
  title: ReactNode;
  onClose: () => void;
  /** Leave it out to open the dialog by mounting it. */
  open?: boolean;
  wide?: boolean;
  children: ReactNode;
}

/** A modal sheet of parchment. Escape, the cross and a tap outside all close it. */
export function Dialog({ open = true, ...props }: DialogProps) {
  return open ? <OpenDialog {...props} /> : null;
}

/** The dialogs within it must stay on top, so they are opened again after it. */
function reopen(dialog: HTMLDialogElement) {
  for (const each of [dialog, ...dialog.querySelectorAll("dialog")]) {
    each.close();
    each.showModal();
  }
}

function OpenDialog({ title, onClose, wide, children }: DialogProps) {
  const ref = useRef<HTMLDialogElement>(null);
  const id = useId();
  // It opens under the finger that asked for it.
  const guard = useTapGuard("open");
  useEffect(() => {
    const dialog = ref.current;
    const opener = document.activeElement;
    dialog?.showModal();
    return () => {
      dialog?.close();
      holdTaps();
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);
  return (
    <dialog
      ref={ref}
      className={wide ? "dialog dialog-wide" : "dialog"}
      aria-labelledby={id}
      onCancel={(event) => {
        event.preventDefault();
        event.stopPropagation();
        onClose();
      }}
      // A repeated Escape or Back can't be prevented, even where `onClose` only asks a question.
      onClose={({ target, currentTarget: dialog }) => {
        if (target === dialog && dialog.isConnected && !dialog.open) reopen(dialog);
      }}
      onMouseDown={(event) =>
        event.target === event.currentTarget && !guard["data-settling"] && onClose()
      }
    >
      <div className="parchment" {...guard}>
        <div className="dialog-head">
          <h2 id={id}>{title}</h2>
          <IconButton icon="close" label={t.game.close} onClick={onClose} />
        </div>
        <div className="dialog-body" tabIndex={0} role="group" aria-labelledby={id}>
          {children}
        </div>
      </div>
    </dialog>
  );
}
