import { useState } from "react";
import { session } from "@/kit/server/connection";
import { t } from "@/kit/i18n";
import { player } from "@/kit/net/identity";
import { Button } from "@/kit/ui";

/** Shown in a tab that joined a table as someone else. */
export function GuestNote() {
  const [guest, setGuest] = useState(player.isGuest);
  if (!guest) return null;

  function stopBeingGuest() {
    player.setGuest(false);
    session.restart();
    setGuest(false);
  }

  return (
    <div className="pitch">
      <p>{t.app.door.guest}</p>
      <Button variant="quiet" onClick={stopBeingGuest}>
        {t.app.door.stopGuest}
      </Button>
    </div>
  );
}
