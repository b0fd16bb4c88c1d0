import type { TableProps } from "@/kit/net/link";
import type { FarkleState } from "@/protocol";
import type { Slots } from "@/kit/tabletop/frame/slots";
import { useScene } from "./animation/useScene";
import { FarkleScreen } from "./screen/FarkleScreen";
import { useTurn } from "./turn/useTurn";

/** A game of Farkle with the server's dice, from the opening die to the winner. */
export function FarkleView(props: TableProps<FarkleState> & Slots) {
  const { link, state, bigScreen } = props;
  const shown = useScene(link, state);
  const turn = useTurn(link, shown.scene, bigScreen ? "" : link.me);
  return <FarkleScreen {...props} shown={shown} turn={turn} />;
}
