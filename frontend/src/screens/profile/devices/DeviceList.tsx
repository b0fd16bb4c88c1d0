import { useState } from "react";
import { ConfirmDialog } from "@/kit/server/ConfirmDialog";
import { session } from "@/kit/server/connection";
import { useNotice } from "@/kit/server/notices";
import { dateOf } from "@/kit/i18n/format";
import type { Device, Devices } from "@/protocol";
import { Button, Parchment } from "@/kit/ui";
import { askAsMe } from "@/features/player/ask";
import { KeeperWarning } from "@/features/player/KeeperWarning";
import { knownMe } from "@/features/player/known";
import { profileWords } from "@/features/player/words";
import { useRead } from "@/kit/net/useRead";
import { player } from "@/kit/net/identity";
import { AddDevice } from "./AddDevice";

function nameOf({ browser, system }: Device): string {
  return [browser, system].filter(Boolean).join(" · ") || profileWords().devices.program;
}

export function DeviceList() {
  const words = profileWords().devices;
  const [adding, setAdding] = useState(false);
  const [leaving, setLeaving] = useState<Device>();
  const [news, setNews] = useState("");
  // The connection's own notice tells of a server that is away.
  const { answer, refresh } = useRead<Devices>("api/v1/me/devices", { token: player.token() });
  const devices = answer?.devices ?? [];

  useNotice("devices", refresh);

  async function signOut(device: Device) {
    await askAsMe("DELETE", `/devices/${device.id}`);
    if (device.current) return session.restart();
    setNews(words.isOut(nameOf(device)));
    void refresh();
  }

  return (
    <Parchment nailed title={words.title} className="stack">
      <ul className="plain-list devices">
        {devices.map((device) => (
          <li key={device.id}>
            <p id={`device-${device.id}`}>
              <b>{nameOf(device)}</b>{" "}
              <small>
                {device.current ? words.current : words.used(dateOf(device.used, true))}
              </small>{" "}
              <small>{words.added(dateOf(device.added))}</small>
            </p>
            <Button aria-describedby={`device-${device.id}`} onClick={() => setLeaving(device)}>
              {words.signOut}
            </Button>
          </li>
        ))}
      </ul>
      <p role="status" className="sr-only">
        {news}
      </p>
      <Button variant="brass" icon="qr" onClick={() => setAdding(true)}>
        {words.add}
      </Button>
      {adding && <AddDevice devices={devices} onClose={() => setAdding(false)} />}
      {leaving && (
        <ConfirmDialog
          final
          title={words.signOutTitle(nameOf(leaving))}
          action={words.signOut}
          onAct={() => signOut(leaving)}
          onClose={() => setLeaving(undefined)}
        >
          <p>{devices.length > 1 ? words.signOutWhy : words.onlyOne}</p>
          {devices.length === 1 && !knownMe.get()?.has_key && <KeeperWarning me={knownMe.get()} />}
        </ConfirmDialog>
      )}
    </Parchment>
  );
}
