import { useMemo } from "react";
import { GameView } from "@/games";
import { t } from "@/kit/i18n";
import type { TableLink, TableProps } from "@/kit/net/link";
import type { Stake, State } from "@/protocol";
import type { Slots } from "@/kit/tabletop/frame/slots";
import { character } from "@/features/regulars/words";
import { Reckoning } from "./Reckoning";
import { Remarks } from "./Remarks";
import "./table.css";

/** The game tells a new state from one that it has seen by identity, so each is translated once. */
const translations = new WeakMap<State, State>();

/** The server names the regular in English, and the game by its preset. */
function translated(state: State): State {
  if (!translations.has(state)) {
    const players = state.players.map((seat) =>
      seat.regular ? { ...seat, name: character(seat.regular).name } : seat,
    );
    translations.set(state, { ...state, players, rules_name: t.app.door.regulars });
  }
  return translations.get(state)!;
}

function translating(link: TableLink): TableLink {
  return {
    ...link,
    onUpdate: (listener) =>
      link.onUpdate((update) => listener({ ...update, state: translated(update.state) })),
  };
}

/** A game against a regular: the usual table, with their remarks and a reckoning at the end. */
export default function StakeGame({ stake, ...table }: TableProps & Slots & { stake: Stake }) {
  const link = useMemo(() => translating(table.link), [table.link]);
  const state = translated(table.state);
  const seat = state.players.find(({ regular }) => regular)!;
  return (
    <GameView
      {...table}
      link={link}
      state={state}
      coach={(shown) => <Remarks link={link} shown={shown} seat={seat} regular={stake.regular} />}
      finished={
        <Reckoning stake={stake} won={!state.winners.includes(seat.id)} game={state.game} />
      }
    />
  );
}
