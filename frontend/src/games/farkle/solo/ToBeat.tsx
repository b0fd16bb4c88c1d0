import { Strip } from "@/kit/tabletop/controls/Strip";
import { isolate } from "@/kit/ui";
import type { FarkleState } from "@/protocol";
import { useDaily } from "@/features/daily/useDaily";
import { soloWords } from "@/features/daily/words";
import { useBestBefore } from "./tenTurns";

/** While Ten turns is played: the player's best, and in a daily game their clubs' leader. */
export default function ToBeat({ state }: { state: FarkleState }) {
  const words = soloWords();
  const best = useBestBefore(state.game);
  const [leader] = (useDaily(state.daily).answer?.clubs ?? [])
    .flatMap(({ scores }) => scores)
    .sort((a, b) => b.score - a.score);
  const marks = [
    best && words.yourBest(best),
    leader && `${isolate(leader.name)}, ${leader.score}`,
  ].filter(Boolean);
  return marks.length > 0 && <Strip title={words.toBeat} text={marks.join(" · ")} />;
}
