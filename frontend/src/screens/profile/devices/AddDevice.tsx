import { useEffect, useState } from "react";
import { explain } from "@/kit/server/refusals";
import { CopyLink } from "@/features/invite/CopyLink";
import { spelledOut, useGuestAddress } from "@/features/invite/guestAddress";
import { QrCode } from "@/features/invite/QrCode";
import type { Device, DeviceCode } from "@/protocol";
import { Button, Dialog } from "@/kit/ui";
import { askAsMe } from "@/features/player/ask";
import { syncProfile } from "@/features/player/sync";
import { profileWords } from "@/features/player/words";

interface AddDeviceProps {
  devices: Device[];
  onClose(): void;
}

/** All that this browser knows goes to the profile first, or the new device would miss it. */
async function makeCode(): Promise<DeviceCode> {
  await syncProfile({ found: true });
  return askAsMe("POST", "/codes");
}

export function AddDevice({ devices, onClose }: AddDeviceProps) {
  const words = profileWords().adding;
  const [before] = useState(() => devices.map(({ id }) => id));
  const [code, setCode] = useState<string>();
  const [failure, setFailure] = useState<string>();
  const arrived = devices.some(({ id, current }) => !current && !before.includes(id));

  useEffect(() => {
    if (failure || arrived) return;
    let wanted = true;
    let timer: ReturnType<typeof setTimeout>;
    makeCode().then(
      (made) => {
        if (!wanted) return;
        setCode(made.code);
        timer = setTimeout(setFailure, made.seconds * 1000, profileWords().adding.expired);
      },
      (error) => wanted && setFailure(explain(error)),
    );
    return () => {
      wanted = false;
      clearTimeout(timer);
      setCode(undefined);
    };
  }, [failure, arrived]);

  return (
    <Dialog title={profileWords().devices.add} onClose={onClose}>
      <div className="stack">
        <p role="status">
          {arrived ? words.arrived : (failure ?? (code ? words.how : profileWords().loading))}
        </p>
        {code && <Code code={code} />}
        {failure && !arrived && (
          <Button onClick={() => setFailure(undefined)}>{words.again}</Button>
        )}
      </div>
    </Dialog>
  );
}

function Code({ code }: { code: string }) {
  const words = profileWords().adding;
  const { root, reachable, remark } = useGuestAddress();
  const link = `${root}me#${code}`;
  return (
    <>
      <div className="device-code">
        {reachable && <QrCode text={link} label={words.qr} />}
        <p className="small-print">{words.orType(spelledOut(`${root}me`))}</p>
        <strong translate="no" aria-hidden="true">
          {code.replace(/(.{4})(?!$)/g, "$1 ")}
        </strong>
        <span className="sr-only" translate="no">
          {[...code].join(" ")}
        </span>
      </div>
      <CopyLink label={words.link} link={link} shareText={words.link} />
      <p className="small-print">{`${words.secret} ${remark ?? ""}`}</p>
    </>
  );
}
