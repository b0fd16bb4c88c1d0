import { t } from "@/kit/i18n";
import { listOf } from "@/kit/i18n/format";
import { inPlay, isGuest, ownSeat, seatsOf } from "@/kit/net/state";
import { isolate, Parchment, Words } from "@/kit/ui";
import type { State } from "@/protocol";

/** At a club's table, whose game counts for no member. During play, only a guest is reminded. */
export function Guests({ state, me }: { state: State; me: string }) {
  const guests = seatsOf(state).filter((seat) => isGuest(state, seat));
  const iAmOne = guests.some((seat) => seat === ownSeat(state, me));
  if (!iAmOne && (guests.length === 0 || inPlay(state))) return null;
  const club = isolate(state.club_name ?? "");
  const names = listOf(guests.map(({ name }) => isolate(name)));
  return (
    <Parchment>
      <p role="note" className="small-print centred">
        <Words>{iAmOne ? t.clubWays.youAreAGuest(club) : t.clubWays.guests(names, club)}</Words>
      </p>
    </Parchment>
  );
}
