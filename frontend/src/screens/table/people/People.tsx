import { useState, type ReactNode } from "react";
import { t } from "@/kit/i18n";
import type { ControlProps } from "@/kit/net/link";
import { player } from "@/kit/net/identity";
import type { SeatState, WatcherState } from "@/protocol";
import { Crest } from "@/kit/scene";
import {
  inPlay,
  isGuest,
  isPlayingForCoins,
  nameOfWatcher,
  seatOf,
  seatsOf,
} from "@/kit/net/state";
import { Button, Icon, IconButton, Name, useTapGuard } from "@/kit/ui";
import { ChairButtons } from "./ChairButtons";
import { CrestChoice } from "@/features/entering/CrestChoice";
import "./people.css";

/** Everyone at the table, with what the viewer may do about them. */
export function People({ chairs, ...control }: ControlProps & { chairs?: boolean }) {
  const { me, state, act } = control;
  /** The row that asks whether to remove its person. A seat and a watcher may share an id. */
  const [asking, setAsking] = useState<string>();
  const words = t.app.people;
  const isHost = state.host === me;
  const seats = seatsOf(state);
  const nameless = (state.watchers ?? []).filter(({ name }) => !name);
  const watchers = (state.watchers ?? []).filter(({ name }) => name || isHost);
  // Rows move as people go and questions open, which brings another row's button under the finger.
  const guard = useTapGuard([asking, ...[...seats, ...watchers].map(({ id }) => id)].join());

  function removal(who: { seat: string } | { watcher: string }, name: string, bannable: boolean) {
    const row = JSON.stringify(who);
    function remove(ban: boolean) {
      setAsking(undefined);
      act({ type: "remove", ...who, ban });
    }
    return (
      <>
        <IconButton
          variant="quiet"
          icon="close"
          label={words.remove(name)}
          onClick={() => setAsking(row)}
        />
        {asking === row && (
          <div className="button-row">
            <p role="alert">
              {"seat" in who && inPlay(state) ? words.removeFromGame(name) : words.removeSure(name)}
            </p>
            <Button variant="wax" onClick={() => remove(false)}>
              {words.removeYes}
            </Button>
            {bannable && !("quick" in state && state.quick) && (
              <Button onClick={() => remove(true)}>{words.ban}</Button>
            )}
            <Button onClick={() => setAsking(undefined)}>{t.app.cancel}</Button>
          </div>
        )}
      </>
    );
  }

  function seatRow(seat: SeatState) {
    // Others leave by the door, but whoever keeps the score must be able to stay and not play.
    const keepsScore = isHost && state.real_dice && inPlay(state);
    const removable = (keepsScore || seat !== seatOf(state, me)) && (isHost || seat.owner === me);
    const bannable = !seat.bot && seat.owner !== me && seat === seatOf(state, seat.owner);
    return (
      <SeatRow key={seat.id} seat={seat} {...control}>
        {removable && !isPlayingForCoins(state) && removal({ seat: seat.id }, seat.name, bannable)}
      </SeatRow>
    );
  }

  function watcherRow(watcher: WatcherState) {
    const name = nameOfWatcher(state, watcher) || words.onlooker(nameless.indexOf(watcher) + 1);
    return (
      <li key={watcher.id}>
        <Icon name="eye" />
        <Person
          name={name}
          marks={[
            watcher.id === state.host ? words.host : watcher.away ? words.away : words.watchers,
            watcher.id === me && words.you,
          ]}
        />
        {isHost && watcher.id !== me && removal({ watcher: watcher.id }, name, true)}
        {isHost && chairs && watcher.name && <ChairButtons watcher={watcher} {...control} />}
      </li>
    );
  }

  return (
    <div className="stack" {...guard}>
      <ul className="plain-list people" aria-label={words.players}>
        {seats.map(seatRow)}
      </ul>
      {watchers.length > 0 && (
        <ul className="plain-list people" aria-label={words.watchers}>
          {watchers.map(watcherRow)}
        </ul>
      )}
      {!isHost && nameless.length > 0 && (
        <p className="small-print">{words.screens(nameless.length)}</p>
      )}
    </div>
  );
}

function SeatRow({
  seat,
  me,
  state,
  act,
  children,
}: ControlProps & { seat: SeatState; children: ReactNode }) {
  const words = t.app.people;
  const own = !seat.for_another;
  const marks = [
    seat === seatOf(state, state.host) && words.host,
    seat.owner === me && (own ? words.you : words.thisDevice),
    seat.bot && t.app.bots[seat.bot].level,
    isGuest(state, seat) && t.clubWays.guest,
    !seat.connected && words.away,
    seat.next_game && words.nextGame,
  ];
  return (
    <li>
      {seat.owner === me && !seat.bot && !inPlay(state) ? (
        <CrestChoice
          label={own ? words.chooseCrest : words.chooseCrestOf(seat.name)}
          crest={seat.crest}
          taken={seatsOf(state).flatMap((other) => (other === seat ? [] : other.crest))}
          onChoose={(crest) => {
            if (own) player.keepCrest(crest);
            act({ type: "set_crest", seat: seat.id, crest });
          }}
        />
      ) : (
        <Crest {...seat} />
      )}
      <Person name={seat.name} marks={marks} />
      {children}
    </li>
  );
}

function Person({ name, marks }: { name: string; marks: (string | false | undefined)[] }) {
  return (
    <span className="person">
      <Name>{name}</Name> <small>{marks.filter(Boolean).join(" · ")}</small>
    </span>
  );
}
