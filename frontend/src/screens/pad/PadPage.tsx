import { GameAlone } from "@/games/farkle";

export { followPad } from "@/games/farkle";

/** /pad/{game}. Its code comes with the rest of the pad, so that it is there when the tavern isn't. */
export function PadPage({ game }: { game: string }) {
  return <GameAlone id={game} />;
}
