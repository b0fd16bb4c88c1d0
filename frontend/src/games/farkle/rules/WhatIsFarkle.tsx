import { useState } from "react";
import { t } from "@/kit/i18n";
import { DEFAULT_GAME } from "@/features/houseRules/houseRules";
import { Button, Dialog } from "@/kit/ui";
import { HowToPlay } from "./HowToPlay";

/** The game in a line, and the way to its rules. */
export function WhatIsFarkle() {
  const [open, setOpen] = useState(false);
  return (
    <div className="pitch">
      <p>{t.app.door.pitch}</p>
      <Button variant="quiet" onClick={() => setOpen(true)}>
        {t.game.card.title}
      </Button>
      <Dialog wide open={open} title={t.game.card.title} onClose={() => setOpen(false)}>
        <HowToPlay game={DEFAULT_GAME} />
      </Dialog>
    </div>
  );
}
