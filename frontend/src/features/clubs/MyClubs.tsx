import { PageLink } from "@/kit/navigation/PageLink";
import { t } from "@/kit/i18n";
import { hasBeenHere, useMe } from "@/features/player/me";
import { Icon, Name } from "@/kit/ui";

/** For the front door. Someone who has no club sees nothing. */
export function MyClubs() {
  return hasBeenHere() ? <ClubList /> : null;
}

function ClubList() {
  const clubs = useMe()?.clubs ?? [];
  if (clubs.length === 0) return null;
  return (
    <nav className="stack" aria-label={t.clubWays.yours}>
      {clubs.map(({ club, name }) => (
        <PageLink key={club} to={`c/${club}`} className="button button-brass">
          <Icon name="crown" />
          <Name>{name}</Name>
        </PageLink>
      ))}
    </nav>
  );
}
