import { Suspense, useEffect, useState } from "react";
import { navigate } from "@/kit/navigation/router";
import { useTitle } from "@/kit/navigation/useTitle";
import { session } from "@/kit/server/connection";
import { t } from "@/kit/i18n";
import { fromQuery } from "@/features/houseRules/houseRules";
import { player } from "@/kit/net/identity";
import { Crest, DieFace } from "@/kit/scene";
import { Icon, Parchment } from "@/kit/ui";
import { DoorLinks, YourPlaces } from "./Belongings";
import { CarriedRules } from "./CarriedRules";
import { Facade } from "@/features/facade/Facade";
import { GuestNote } from "./GuestNote";
import { Way } from "./ways/Way";
import { KeepScore, OnlyOnThisPhone, WhatIsFarkle } from "@/games/farkle";
import { PageLink } from "@/kit/navigation/PageLink";
import { TableCode } from "@/kit/ui/TableCode";
import { useKnownMe } from "@/features/player/me";

/** Three ways in. What belongs to a returning player hangs beside them, once there is any. */
export function FrontDoor() {
  const [keepingScore, setKeepingScore] = useState(false);
  const carried = fromQuery(location.search);
  const words = t.app.door;
  useEffect(() => session.visit(), []);
  useTitle();

  // A link's rules go along to whichever way is taken.
  const goTo = (page: string) => () => navigate(page + location.search);

  return (
    <Facade left={<YourPlaces />} right={<DoorLinks />}>
      <WhatIsFarkle />
      <BackToTable />
      <OnlyOnThisPhone />
      {carried && (
        <Parchment nailed>
          <CarriedRules game={carried} />
        </Parchment>
      )}
      <div className="ways ways-main">
        <Way name={words.friends} about={words.friendsAbout} onClick={goTo("friends")}>
          <Crest crest={0} />
          <Crest crest={1} />
          <Crest crest={2} />
        </Way>
        <Way name={words.alone} about={words.aloneAbout} onClick={goTo("alone")}>
          <DieFace face={1} />
          <Crest crest={0} bot="master" />
          <DieFace face={5} />
        </Way>
        <Way
          name={t.variants.keepScore}
          about={words.keepScoreAbout}
          onClick={() => setKeepingScore(true)}
        >
          <Icon name="quill" />
        </Way>
      </div>
      <GuestNote />
      <Suspense>
        {keepingScore && (
          <KeepScore
            name={player.name()}
            carried={carried}
            onClose={() => setKeepingScore(false)}
          />
        )}
      </Suspense>
    </Facade>
  );
}

/** The door's first button leads to a table that waits for the player, or else to their last. */
function BackToTable() {
  const waiting = useKnownMe()?.tables.find(({ your_turn }) => your_turn);
  const room = waiting?.room ?? player.lastRoom();
  if (!room) return null;
  return (
    <PageLink to={`r/${room}`} className="button button-brass">
      <Icon name={waiting ? "die" : "chair"} />
      <span>
        <span>{waiting ? t.app.door.yourTurnAt : t.app.door.backToTable}</span>{" "}
        <TableCode room={room} />
      </span>
    </PageLink>
  );
}
