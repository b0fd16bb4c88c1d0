import { lazy, Suspense, type ComponentType } from "react";
import type { TableProps } from "@/kit/net/link";
import { WithLooks } from "@/games/farkle/loadout/lazily";
import type { FarkleState, State } from "@/protocol";
import type { Slots } from "@/kit/tabletop/frame/slots";
import { FarkleView } from "@/games/farkle/FarkleView";
import { HighRollView } from "@/games/highRoll/HighRollView";

type Kind = NonNullable<State["kind"]>;
type ViewOf<S extends State> = ComponentType<TableProps<S> & Slots>;

const ScoreBookView = lazy(() => import("@/games/farkle/pad/ScoreBookView"));

function Farkle(props: TableProps<FarkleState> & Slots) {
  if (!props.state.real_dice)
    return (
      <WithLooks loaded={Boolean(props.state.dice_budget)}>
        <FarkleView {...props} />
      </WithLooks>
    );
  return (
    <Suspense>
      <ScoreBookView {...props} />
    </Suspense>
  );
}

/** Every game that the page can draw. A new kind in the protocol doesn't compile until it is here. */
const VIEWS: { [K in Kind]: ViewOf<Extract<State, { kind?: K }>> } = {
  farkle: Farkle,
  high_roll: HighRollView,
};

/** The table's game, whichever it is, in any phase but `lobby`. */
export function GameView(props: TableProps & Slots) {
  // While a tavern is being upgraded, a worker of the last release may send a state with no kind.
  const kind = props.state.kind ?? ("turn" in props.state ? "farkle" : "high_roll");
  const View = VIEWS[kind] as ViewOf<State>;
  return <View {...props} />;
}
