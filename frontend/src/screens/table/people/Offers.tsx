import { useEffect, useState } from "react";
import { notify } from "@/kit/ui/notify";
import { sendAndShowRefusal } from "@/kit/server/connection";
import { t } from "@/kit/i18n";
import type { TableProps } from "@/kit/net/link";
import type { WatcherState } from "@/protocol";
import { inPlay, nameOfWatcher, namesakeSeats, seatOf } from "@/kit/net/state";
import { Button, Parchment, useTapGuard } from "@/kit/ui";
import { ChairButtons } from "./ChairButtons";
import { canSeatMore } from "./chairs";
import { YouAreWatching } from "./YouAreWatching";

const keyOf = ({ id, claims }: WatcherState) => `${id} ${claims}`;

function wishOf({ name, claims, away }: WatcherState): string {
  const words = t.app.people;
  return (claims ? words.claims : away ? words.cameBy : words.asks)(name);
}

/** For the host, whoever could use a chair; for a watcher, where they stand. */
export function Offers({ link, state, openMenu }: TableProps & { openMenu(): void }) {
  const { me } = link;
  const [declined, setDeclined] = useState<string[]>([]);
  const words = t.app.people;
  const watchers = state.watchers ?? [];
  const seatable = (each: WatcherState) =>
    canSeatMore(state) || each.claims || namesakeSeats(state, each).length > 0;
  const waiting = watchers
    .filter(
      (each) =>
        state.host === me &&
        each.id !== me &&
        each.name &&
        (each.claims || !state.fixture) &&
        seatable(each),
    )
    .filter((each) => !declined.includes(keyOf(each)));
  // One at a time, so that a crowd of watchers can't bury the game.
  const first = waiting.find(({ claims }) => claims) ?? waiting[0];
  const watcher = first && { ...first, name: nameOfWatcher(state, first) };
  const guard = useTapGuard(watcher && keyOf(watcher));
  useOfferNotification(watcher, openMenu);

  const self = watchers.find(({ id }) => id === me);
  // A host who runs the table without playing is a watcher too, and still answers the others.
  if (self && !watcher) return <YouAreWatching link={link} state={state} self={self} />;
  if (seatOf(state, me)?.next_game && inPlay(state))
    return <Parchment>{words.youAreNext}</Parchment>;
  if (!watcher) return null;
  return (
    <Parchment title={wishOf(watcher)} className="stack" {...guard}>
      <ChairButtons
        key={watcher.id}
        watcher={watcher}
        me={me}
        state={state}
        act={sendAndShowRefusal}
      />
      {/* A claimant can do nothing until they are answered, so they can't be put off. */}
      {!watcher.claims && (
        <Button variant="quiet" onClick={() => setDeclined([...declined, keyOf(watcher)])}>
          {words.notNow}
        </Button>
      )}
      {watcher.away && (
        <Button
          variant="quiet"
          onClick={() => sendAndShowRefusal({ type: "remove", watcher: watcher.id })}
        >
          {words.remove(watcher.name)}
        </Button>
      )}
    </Parchment>
  );
}

/** On a narrow screen the offer lies below the table, so the host is also told of it on top. */
function useOfferNotification(watcher: WatcherState | undefined, openMenu: () => void): void {
  const { id, name, claims, away } = watcher ?? {};
  useEffect(() => {
    if (!id || !name) return;
    const words = t.app.people;
    const text = wishOf({ id, name, claims, away });
    if (matchMedia("(min-width: 1100px)").matches) return notify({ kind: "spoken", text });
    const action = claims
      ? {
          label: words.confirmClaim,
          run: () => sendAndShowRefusal({ type: "give_seat", seat: claims, player: id }),
        }
      : { label: words.offerChair, run: openMenu };
    return notify({ kind: "offer", text, action });
  }, [id, name, claims, away, openMenu]);
}
