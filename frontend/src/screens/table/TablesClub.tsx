import { useState } from "react";
import { PageLink } from "@/kit/navigation/PageLink";
import { t } from "@/kit/i18n";
import { player } from "@/kit/net/identity";
import { useMe } from "@/features/player/me";
import type { State } from "@/protocol";
import { isSeated, ownSeat, seatsOf } from "@/kit/net/state";
import { Button, Icon } from "@/kit/ui";
import { LazyFoundClub } from "@/features/clubs/LazyFoundClub";

/** A table never knows its club's link, so only those who have it already see the way there. */
export function BackToClub({ state }: { state: State }) {
  return state.club_tag ? <LinkByTag key={state.club_tag} tag={state.club_tag} /> : null;
}

function LinkByTag({ tag }: { tag: string }) {
  const club = useMe()?.clubs.find((each) => each.tag === tag);
  if (!club) return null;
  return (
    <PageLink to={`c/${club.club}`} className="button" title={club.name}>
      <Icon name="crown" />
      <span>{t.clubWays.back}</span>
    </PageLink>
  );
}

/** On an end screen: the way back to the table's club, or the offer to make it one. */
export function ClubAtTheEnd({ state, me }: { state: State; me: string }) {
  const [founding, setFounding] = useState(false);
  const people = seatsOf(state).filter((seat) => !seat.bot);
  const mayFound =
    !state.club_tag && people.length > 1 && (isSeated(state, me) || state.host === me);
  return (
    <>
      <BackToClub state={state} />
      {mayFound && (
        <Button icon="crown" onClick={() => setFounding(true)}>
          {t.clubWays.found}
        </Button>
      )}
      {founding && (
        <LazyFoundClub
          onClose={() => setFounding(false)}
          name={ownSeat(state, me)?.name ?? player.name()}
          tablesClub={state.club_name}
          people={people.map((seat) => seat.name)}
        />
      )}
    </>
  );
}
