import type { FormEvent, ReactNode } from "react";
import { t } from "@/kit/i18n";
import { Button, Dialog } from "@/kit/ui";
import { FailureNote, useAttempt } from "./useAttempt";

export interface ConfirmProps {
  title: string;
  /** On the button that does it. */
  action: string;
  /** It can't be undone, so its button is of wax. */
  final?: boolean;
  /** False while something is still to be chosen. */
  ready?: boolean;
  /** If it rejects, the dialog stays open with what was typed, and says why. False keeps it open too. */
  onAct(): Promise<unknown>;
  /** After it has been done, and the dialog has been closed. */
  onDone?(): void;
  onClose(): void;
  children?: ReactNode;
}

/** Asks, and then has the server do one thing. */
export function ConfirmDialog(props: ConfirmProps) {
  const { title, action, final, ready = true, onAct, onDone, onClose, children } = props;
  const { attempt, busy, failure } = useAttempt();

  function submit(event: FormEvent) {
    event.preventDefault();
    if (ready)
      void attempt(async () => {
        if ((await onAct()) === false) return;
        onClose();
        onDone?.();
      });
  }

  return (
    <Dialog title={title} onClose={onClose}>
      <form className="stack" onSubmit={submit}>
        {children}
        <FailureNote failure={failure} />
        <div className="button-row">
          <Button onClick={onClose}>{t.app.cancel}</Button>
          <Button type="submit" variant={final ? "wax" : "brass"} aria-disabled={busy || !ready}>
            {action}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
