import { useState } from "react";
import { askAsMe } from "@/features/player/ask";
import { refreshProfile } from "@/features/player/me";
import { syncProfile } from "@/features/player/sync";
import { Button, Dialog } from "@/kit/ui";
import type { PlayerKey } from "@/protocol";
import { comingBackWords } from "../words";
import "../comingBack.css";

/** `make` replaces the player's key, and `dialog` then shows the new one. */
export function useNewKey() {
  const words = comingBackWords().key;
  const [key, setKey] = useState<string>();

  async function make() {
    // All that only this browser knows goes to the profile first, or the key would not bring it.
    await syncProfile({ found: true });
    setKey((await askAsMe<PlayerKey>("POST", "/key")).key);
  }
  function close() {
    setKey(undefined);
    refreshProfile().catch(() => undefined);
  }

  const dialog = key && (
    <Dialog title={words.title} onClose={close}>
      <div className="stack">
        <p>{words.writeDown}</p>
        <p className="player-key" translate="no" dir="ltr">
          {key}
        </p>
        <p className="small-print">{words.secret}</p>
        <Button variant="brass" icon="check" onClick={close}>
          {words.written}
        </Button>
      </div>
    </Dialog>
  );
  return { make, dialog };
}
