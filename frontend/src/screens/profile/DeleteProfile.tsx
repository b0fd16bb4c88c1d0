import { useState } from "react";
import { ConfirmDialog } from "@/kit/server/ConfirmDialog";
import { session } from "@/kit/server/connection";
import type { Me } from "@/protocol";
import { Button, Parchment } from "@/kit/ui";
import { askAsMe } from "@/features/player/ask";
import { KeeperWarning } from "@/features/player/KeeperWarning";
import { profileWords } from "@/features/player/words";

export function DeleteProfile({ me }: { me: Me }) {
  const words = profileWords().deleting;
  const [asking, setAsking] = useState(false);

  async function deleteIt() {
    await askAsMe("DELETE", "");
    session.restart(); // the next welcome says that this device is signed out
  }

  return (
    <Parchment className="centred">
      <p className="small-print">{words.lasts}</p>
      <Button variant="quiet" onClick={() => setAsking(true)}>
        {words.open}
      </Button>
      {asking && (
        <ConfirmDialog
          final
          title={words.title}
          action={words.deed}
          onAct={deleteIt}
          onClose={() => setAsking(false)}
        >
          <p>{words.goes}</p>
          <p>{words.stays}</p>
          <KeeperWarning me={me} />
        </ConfirmDialog>
      )}
    </Parchment>
  );
}
