import { notify } from "@/kit/ui/notify";
import { ConfirmDialog, type ConfirmProps } from "@/kit/server/ConfirmDialog";
import { clubWords } from "@/features/clubs/words";

type ActDialogProps = Omit<ConfirmProps, "action" | "onDone"> & { action?: string };

/** Asks, and then does one thing to the club. It says so if that can't be undone. */
export function ActDialog({ action, children, ...dialog }: ActDialogProps) {
  const words = clubWords();
  return (
    <ConfirmDialog
      {...dialog}
      action={action ?? words.save}
      onDone={() => notify({ kind: "spoken", text: words.done })}
    >
      {children}
      {dialog.final && <p className="field-error">{words.final}</p>}
    </ConfirmDialog>
  );
}
