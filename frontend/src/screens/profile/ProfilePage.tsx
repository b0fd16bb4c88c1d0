import { Study } from "@/features/backRoom/Study";
import { PlayedBefore } from "@/features/comingBack";
import { WaysBack } from "@/features/comingBack/WaysBack";
import { Parchment } from "@/kit/ui";
import { DeviceList } from "./devices/DeviceList";
import { useMe } from "@/features/player/me";
import { profileWords } from "@/features/player/words";
import { DeleteProfile } from "./DeleteProfile";
import { NamePlate } from "./NamePlate";
import { PlayerRecord } from "./PlayerRecord";
import { SavedRules } from "./SavedRules";
import { YourKey } from "./YourKey";
import "./profile.css";

export default function ProfilePage() {
  const words = profileWords();
  const me = useMe();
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
          <Parchment title={words.elsewhere}>
            <WaysBack name={me.name} />
          </Parchment>
        </>
      )}
      {isKnown && (
        <div className="study-columns profile" key={me.player}>
          <div className="study-column">
            <NamePlate me={me} />
            <PlayerRecord me={me} />
            <SavedRules />
            <PlayedBefore name={me.name} />
          </div>
          <div className="study-column">
            <DeviceList />
            <YourKey me={me} />
            <DeleteProfile me={me} />
          </div>
        </div>
      )}
    </Study>
  );
}
