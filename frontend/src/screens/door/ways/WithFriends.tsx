import { useEffect, useState } from "react";
import { useTitle } from "@/kit/navigation/useTitle";
import { session, showRefusal } from "@/kit/server/connection";
import { useAttempt } from "@/kit/server/useAttempt";
import { t } from "@/kit/i18n";
import { fromQuery } from "@/features/houseRules/houseRules";
import { player } from "@/kit/net/identity";
import { Crest, DieFace } from "@/kit/scene";
import { ErrorNote, Icon, Parchment } from "@/kit/ui";
import { CarriedRules } from "../CarriedRules";
import { enter, newcomer } from "@/features/entering/enter";
import { useTypedName } from "@/features/entering/useTypedName";
import { Facade } from "@/features/facade/Facade";
import { LazyFoundClub } from "@/features/clubs/LazyFoundClub";
import { FriendsForm } from "./FriendsForm";
import { OpenTables, useTables } from "./OpenTables";
import { PlayHere } from "./PlayHere";
import { Way } from "./Way";
import { WayBack } from "./WayBack";

/** Every way to a table with other people at it. */
export function WithFriends({ mistyped }: { mistyped?: boolean }) {
  const [typedName, setName] = useTypedName();
  const [sharing, setSharing] = useState(false);
  const { tables, refresh } = useTables();
  const { attempt } = useAttempt();
  const carried = fromQuery(location.search);
  const name = typedName.trim();
  const words = t.app.door;
  useEffect(() => session.visit(), []);
  useTitle(words.friends);

  function quickPlay() {
    if (name) player.keepName(name);
    const visitor = newcomer(name || words.traveller);
    void attempt(() => enter({ type: "quick_play", ...visitor }).catch(showRefusal));
  }

  return (
    <Facade
      left={
        <section className="board ways" aria-label={words.otherWays}>
          <Way name={words.device} about={words.deviceAbout} onClick={() => setSharing(true)}>
            <Crest crest={0} />
            <Crest crest={1} />
            <Crest crest={2} />
          </Way>
          <Way
            name={words.quick}
            about={
              words.quickAbout +
              (tables?.high_roll_players ? ` · ${words.playing(tables.high_roll_players)}` : "")
            }
            onClick={quickPlay}
          >
            <DieFace face={6} />
            <DieFace face={5} />
            <DieFace face={6} />
          </Way>
          <FoundClubWay name={name} />
        </section>
      }
      right={
        <>
          <OpenTables tables={tables?.tables} refresh={refresh} />
          <WayBack />
        </>
      }
    >
      <Parchment nailed title={words.friends} className="stack">
        {mistyped && <ErrorNote>{words.badCode}</ErrorNote>}
        {carried && <CarriedRules game={carried} />}
        <FriendsForm name={typedName} onName={setName} game={carried} />
      </Parchment>
      {sharing && <PlayHere name={name} carried={carried} onClose={() => setSharing(false)} />}
    </Facade>
  );
}

/** A notice for the door's board. `name` is the visitor's own. */
function FoundClubWay({ name }: { name: string }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Way name={t.clubWays.found} about={t.clubWays.about} onClick={() => setOpen(true)}>
        <Icon name="crown" />
      </Way>
      {open && <LazyFoundClub name={name} onClose={() => setOpen(false)} />}
    </>
  );
}
