import type { TableProps } from "@/kit/net/link";
import type { Slots } from "@/kit/tabletop/frame/slots";
import type { State } from "@/protocol";
import { farkle } from "@/games/farkle";
import { highRoll } from "@/games/highRoll";
import type { GameKind } from "./kind";

export type { Setting } from "./kind";
export { useKeptTable } from "@/games/farkle";

/** Every game that the page can draw. A new kind in the protocol doesn't compile until it is here. */
const KINDS: { [Kind in State["kind"]]: GameKind<Extract<State, { kind: Kind }>> } = {
  farkle,
  high_roll: highRoll,
};

/** Of every game, in the order in which they are offered. */
export const ALL_PRESETS = Object.values(KINDS).flatMap(({ presets }) => presets);

/** The result is typed for any state, so take care to pass it only states of this `kind`. */
export function kindOf({ kind }: Pick<State, "kind">): GameKind {
  return KINDS[kind] as GameKind;
}

export function kindOfPreset(preset: string): GameKind {
  return (Object.values(KINDS).find(({ presets }) => presets.includes(preset)) ??
    farkle) as GameKind;
}

export function GameView(props: TableProps & Slots) {
  const { View } = kindOf(props.state);
  return <View {...props} />;
}
