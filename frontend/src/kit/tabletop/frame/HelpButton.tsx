import { useState, type ReactNode } from "react";
import { t } from "@/kit/i18n";
import { Dialog, IconButton } from "@/kit/ui";
import "./help.css";

export function HelpButton({ wide, children }: { wide?: boolean; children: ReactNode }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton icon="help" label={t.game.card.title} onClick={() => setOpen(true)} />
      <Dialog wide={wide} open={open} title={t.game.card.title} onClose={() => setOpen(false)}>
        {children}
      </Dialog>
    </>
  );
}
