import { leaveFinishedTable } from "@/features/entering/leave";
import { t } from "@/kit/i18n";
import { Button } from "@/kit/ui";
import type { FarkleState } from "@/protocol";
import { soloWords } from "@/features/daily/words";
import { useBestBefore } from "./tenTurns";

/** After Ten turns: how the score stands against the best before it, and the way to a day's result. */
export default function SoloResult({ state }: { state: FarkleState }) {
  const best = useBestBefore(state.game);
  const { score } = state.players[0]!;

  return (
    <>
      {state.daily && (
        <Button variant="brass" onClick={() => leaveFinishedTable(`daily/${state.daily}`)}>
          {soloWords().seeResult}
        </Button>
      )}
      {best !== undefined && (score > 0 || best > 0) && (
        <p role="status" className="centred">
          <b>{score > best ? t.app.door.newBest(score) : t.app.door.best(best)}</b>
        </p>
      )}
    </>
  );
}
