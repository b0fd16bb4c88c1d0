import type { ReactNode } from "react";
import { hasHouseRules, presetName } from "@/features/houseRules/game";
import { t } from "@/kit/i18n";
import type { State } from "@/protocol";
import { RoundTable } from "@/kit/scene";
import { isGuest, seatOf, seatsOf } from "@/kit/net/state";
import { Name } from "@/kit/ui";
import { gameOf } from "@/features/houseRules/houseRules";
import { useRules } from "@/features/houseRules/useRules";
import { kindOf } from "@/games";
import "./lobby.css";

interface LobbyTableProps {
  state: State;
  me?: string;
  /** In place of the words that say who is being waited for. */
  start?: ReactNode;
}

/** The table filling up. The list of players says the same to a screen reader. */
export function LobbyTable({ state, me = "", start }: LobbyTableProps) {
  const words = t.app.lobby;
  const { seatsNeeded, Remark } = kindOf(state).lobby!;
  const rules = useRules(state.preset, gameOf(state).rules);
  const host = seatOf(state, state.host);
  const hostName = (host ?? state.watchers?.find(({ id }) => id === state.host))?.name;
  const seats = seatsOf(state).map((seat) => ({
    ...seat,
    caption: seat === host ? t.app.people.host : seat.bot && t.app.bots[seat.bot].level,
    tag: !seat.connected ? t.app.people.away : isGuest(state, seat) ? t.clubWays.guest : undefined,
    dim: !seat.connected,
  }));
  // A table that grows shows its game's usual chairs, and then always one more.
  const chairs =
    rules && Math.min(Math.max(rules.seats, seats.length + 1), state.seats ?? rules.seats);
  return (
    <div className="lobby-table">
      <RoundTable fill seats={seats} viewer={seatOf(state, me)?.id} chairs={chairs}>
        <div className="lobby-middle">
          <p>
            <span className="lobby-game">
              {state.rules_name ? <Name>{state.rules_name}</Name> : presetName(state.preset)}
            </span>{" "}
            {hasHouseRules(state) && !state.rules_name && <span>{t.game.houseRules}</span>}
          </p>
          {start}
          {seats.length < seatsNeeded(state) ? (
            <p id="waiting-for">{seats.length ? words.needsTwo : words.needsOne}</p>
          ) : (
            !start && hostName && <p>{words.hostStarts(hostName)}</p>
          )}
          {Remark && <Remark state={state} />}
        </div>
      </RoundTable>
    </div>
  );
}
