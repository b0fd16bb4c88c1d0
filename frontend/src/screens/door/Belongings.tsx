import { Suspense } from "react";
import { lazyPart } from "@/kit/ui/lazyPart";
import { LanguageSwitch } from "@/kit/i18n/language";
import { PageLink } from "@/kit/navigation/PageLink";
import { MyClubs } from "@/features/clubs/MyClubs";
import { KeyOffer, PlayedBefore } from "@/features/comingBack";
import { InnkeeperLink } from "@/features/innkeeper";
import { useKnownMe } from "@/features/player/me";
import { player } from "@/kit/net/identity";
import { t } from "@/kit/i18n";
import { Icon, Text } from "@/kit/ui";
import { hasBeenHere } from "@/features/player/me";

/** On the wall left of the front door, or under it on a phone. Empty for a first-timer. */
export function YourPlaces() {
  return (
    <>
      <YourTables />
      <MyClubs />
      <KeyOffer />
    </>
  );
}

/** On the wall right of the front door, or last on a phone. */
export function DoorLinks() {
  const isKnown = useKnownMe()?.has_profile;
  return (
    <div className="door-links">
      {!isKnown && <PlayedBefore name={player.name()} />}
      <GamesLink />
      {(isKnown || hasBeenHere()) && <ProfileLink />}
      <InnkeeperLink />
      <LanguageSwitch />
    </div>
  );
}

const TableList = lazyPart(() => import("./tables/TableList"));

/** For the front door. */
function YourTables() {
  return <Suspense>{hasBeenHere() && <TableList />}</Suspense>;
}

/** A first-timer has no games to look back on. */
export function GamesLink() {
  if (!(useKnownMe()?.has_profile || hasBeenHere())) return null;
  return (
    <PageLink to="games" className="button">
      <Icon name="chart" />
      <Text>{t.app.door.pastGames}</Text>
    </PageLink>
  );
}

function ProfileLink() {
  return (
    <PageLink to="me" className="button">
      <Icon name="key" />
      <Text>{t.app.door.profile}</Text>
    </PageLink>
  );
}
