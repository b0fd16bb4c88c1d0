import { useEffect, useState, type FormEvent } from "react";
import { send } from "@/kit/server/connection";
import { FailureNote, useAttempt } from "@/kit/server/useAttempt";
import { newcomer } from "@/features/entering/enter";
import { t } from "@/kit/i18n";
import type { TableProps } from "@/kit/net/link";
import { player } from "@/kit/net/identity";
import type { WatcherState } from "@/protocol";
import { absentSeats, hasFreeSeat, isPlayingForCoins, isSlow, seatOf } from "@/kit/net/state";
import { Clock, Strip } from "@/kit/tabletop/controls/Strip";
import { Button, Field, NAME_LENGTH, Parchment, useTapGuard } from "@/kit/ui";
import { notify } from "@/kit/ui/notify";
import { canSeatMore } from "./chairs";

/** Where a watcher stands, and their ways to a seat. */
export function YouAreWatching({ link, state, self }: TableProps & { self: WatcherState }) {
  const { room } = link;
  const [typed, setTyped] = useState(player.name);
  const { attempt, failure } = useAttempt();
  const free = hasFreeSeat(state) && !state.fixture;
  const mayGetChair = canSeatMore(state);
  const guard = useTapGuard([free, self.name, self.claims].join());
  const words = t.app.people;

  useEffect(
    () =>
      link.onUpdate(({ events }) => {
        if (!events.some((each) => each.type === "claim_refused" && each.player === link.me))
          return;
        notify({ kind: "offer", text: t.app.people.claimRefused });
      }),
    [link],
  );

  // A strip is low enough to share a phone's first screen with the table.
  if (self.claims || self.granted_at) {
    return (
      <div aria-live="polite">
        {self.granted_at ? (
          <Clock link={link} until={self.granted_at} text={words.claimUnconfirmed} />
        ) : (
          <Strip text={words.claimWaits} />
        )}
      </div>
    );
  }

  function sit(event: FormEvent) {
    event.preventDefault();
    void attempt(async () => {
      const visitor = newcomer(self.name || typed);
      player.keepName(visitor.name);
      await send(
        free ? { type: "join", room, ...visitor } : { type: "watch", room, name: visitor.name },
      );
    });
  }
  const claim = (name: string) => attempt(() => send({ type: "watch", room, name, claim: true }));

  const isHost = state.host === self.id;
  // Only a slow game remembers a watcher who goes, for a host who looks in later.
  const isHostAway = seatOf(state, state.host)?.connected === false;
  const prospect = isSlow(state)
    ? words.noNeedToWait
    : isHostAway
      ? words.hostAway
      : words.youWatchWhy;
  return (
    <Parchment title={isHost ? words.youRun : words.youWatch} className="stack" {...guard}>
      {!mayGetChair && !isHost && (
        <p className="small-print centred">
          {isPlayingForCoins(state) ? words.coinsAreOn : t.app.refusal.room_full}
        </p>
      )}
      {!free && mayGetChair && self.name && !isHost && (
        <p className="small-print centred">{prospect}</p>
      )}
      {!isHost &&
        absentSeats(state).map(({ id, name }) => (
          <Button key={id} icon="key" onClick={() => claim(name)}>
            {words.iAm(name)}
          </Button>
        ))}
      {(free || (mayGetChair && !self.name)) && (
        <form className="stack" onSubmit={sit}>
          {!self.name && (
            <Field
              label={t.app.door.name}
              most={NAME_LENGTH}
              autoComplete="nickname"
              value={typed}
              onValue={setTyped}
            />
          )}
          <Button type="submit" variant="brass" icon="chair">
            {free ? words.takeSeat : words.askForChair}
          </Button>
        </form>
      )}
      <FailureNote failure={failure} />
    </Parchment>
  );
}
