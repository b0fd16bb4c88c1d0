import { useState } from "react";
import { t } from "@/kit/i18n";
import type { ControlProps } from "@/kit/net/link";
import type { WatcherState } from "@/protocol";
import { absentSeats, inPlay, isPlayingForCoins, namesakeSeats } from "@/kit/net/state";
import { Button, useTapGuard } from "@/kit/ui";
import { kindOf } from "@/games";
import { canSeatMore } from "./chairs";

/** The ways in which the host can seat a watcher. */
export function ChairButtons({ watcher, state, act }: ControlProps & { watcher: WatcherState }) {
  const [giving, setGiving] = useState<string>();
  const words = t.app.people;
  const onlyClaims = isPlayingForCoins(state);
  const absent = onlyClaims || watcher.away ? [] : absentSeats(state);
  const namesakes = namesakeSeats(state, watcher).filter(
    ({ id }) => !onlyClaims && !watcher.away && id !== watcher.claims,
  );
  const asked = absent.find(({ id }) => id === giving);
  const guard = useTapGuard(
    [watcher.id, giving, inPlay(state), ...[...absent, ...namesakes].map(({ id }) => id)].join(),
  );
  const give = (seat: string) => act({ type: "give_seat", seat, player: watcher.id });

  if (asked) {
    return (
      <div className="button-row" {...guard}>
        <p role="alert">{words.giveSure(asked.name, watcher.name)}</p>
        <Button autoFocus onClick={() => setGiving(undefined)}>
          {t.app.cancel}
        </Button>
        <Button variant="wax" onClick={() => give(asked.id)}>
          {words.giveYes}
        </Button>
      </div>
    );
  }

  const chair = (when: "now" | "next", label: string) => (
    <Button icon="chair" onClick={() => act({ type: "draw_chair", player: watcher.id, when })}>
      {label}
    </Button>
  );
  const claimed = state.players.find(({ id }) => id === watcher.claims);
  return (
    <div className="button-row" {...guard}>
      {claimed && (
        <Button variant="brass" icon="key" onClick={() => give(claimed.id)}>
          {words.confirmClaim}
        </Button>
      )}
      {claimed && (
        <Button onClick={() => act({ type: "refuse_claim", player: watcher.id })}>
          {words.refuseClaim}
        </Button>
      )}
      {namesakes.map((seat) => (
        <Button key={seat.id} variant="brass" icon="key" onClick={() => give(seat.id)}>
          {words.giveSeat(seat.name)}
        </Button>
      ))}
      {canSeatMore(state) &&
        (inPlay(state) ? (
          <>
            {kindOf(state).takesLatecomers(state) && chair("now", words.chairNow)}
            {chair("next", words.chairNext)}
          </>
        ) : (
          chair("now", words.chair)
        ))}
      {!claimed &&
        absent.map((seat) => (
          <Button key={seat.id} icon="key" onClick={() => setGiving(seat.id)}>
            {words.giveSeat(seat.name)}
          </Button>
        ))}
    </div>
  );
}
