import { useSyncExternalStore } from "react";
import { Study } from "@/features/backRoom/Study";
import { Parchment } from "@/kit/ui";
import { DeviceList } from "./devices/DeviceList";
import { EnterCode } from "./devices/EnterCode";
import { offeredCode } from "@/features/player/offeredCode";
import { SignIn } from "./devices/SignIn";
import { useMe } from "@/features/player/me";
import { profileWords } from "@/features/player/words";
import { DeleteProfile } from "./DeleteProfile";
import { NamePlate } from "./NamePlate";
import { Record } from "./Record";
import "./profile.css";

export default function ProfilePage() {
  const words = profileWords();
  const me = useMe();
  const code = useSyncExternalStore(offeredCode.subscribe, offeredCode.get);
  const isKnown = me && (me.has_profile || me.clubs.length > 0 || me.tables.length > 0);

  return (
    <Study title={words.title}>
      {!me && (
        <Parchment nailed className="centred">
          <p role="status">{words.loading}</p>
        </Parchment>
      )}
      {me && !isKnown && (
        <>
          <Parchment nailed title={words.none} className="stack centred">
            <p>{words.noneWhy}</p>
          </Parchment>
          <EnterCode />
        </>
      )}
      {isKnown && (
        <div className="profile" key={me.player}>
          <div className="profile-side">
            <NamePlate me={me} />
            <Record me={me} />
          </div>
          <div className="profile-side">
            <DeviceList />
            <EnterCode />
            <DeleteProfile me={me} />
          </div>
        </div>
      )}
      {me && code && <SignIn key={code} code={code} me={me} onClose={() => offeredCode.set("")} />}
    </Study>
  );
}
