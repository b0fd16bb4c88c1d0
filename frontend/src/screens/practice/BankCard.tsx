import { useState } from "react";
import type { Game } from "@/features/houseRules/game";
import { explain } from "@/kit/server/refusals";
import { gameName, hasChanges } from "@/features/houseRules/houseRules";
import { RuleChanges } from "@/features/houseRules/RuleChanges";
import { useRead } from "@/kit/net/useRead";
import type { BankChart } from "@/protocol";
import { Button, Parchment } from "@/kit/ui";
import { Estimate } from "@/features/backRoom/Study";
import { reviewWords } from "@/features/backRoom/words";
import { positionReasons } from "./words";
import "./bankCard.css";

const PATIENCE_MS = 30_000;

interface CardProps {
  game: Game;
  /** Whether Practice's own answer is exact. When that changes, the card is asked for again. */
  solved?: boolean;
}

/** It takes the solver about a second, so it is asked for only on request. */
export function BankCard({ game: { preset, rules }, solved }: CardProps) {
  const words = reviewWords().card;
  const [wanted, setWanted] = useState(false);
  const game = { preset, rules };
  const { answer: chart, failure } = useRead<BankChart>(wanted ? "api/v1/chart" : undefined, {
    body: game,
    version: solved,
    patienceMs: PATIENCE_MS,
  });
  return (
    <Parchment title={words.title} className="stack centred bank-card">
      <p>{words.about}</p>
      {chart && <Thresholds game={game} chart={chart} />}
      <p role="status" className={failure ? "field-error" : chart || !wanted ? "sr-only" : "soft"}>
        {wanted &&
          (chart ? words.ready : failure ? explain(failure, positionReasons()) : words.working)}
      </p>
      <Button
        icon="scroll"
        aria-disabled={wanted && !chart}
        onClick={() => (chart ? window.print() : setWanted(true))}
      >
        {wanted ? words.print : words.show}
      </Button>
    </Parchment>
  );
}

function Thresholds({ game, chart: { exact, rows } }: { game: Game; chart: BankChart }) {
  const words = reviewWords().card;
  const counts = rows[0]!.bank_at.map((_, place) => place + 1);
  return (
    <>
      <table>
        <caption>
          <b>{gameName(game)}</b> <Estimate exact={exact} />
        </caption>
        <thead>
          <tr>
            <th scope="col" rowSpan={2}>
              {words.scores}
            </th>
            <th scope="colgroup" colSpan={counts.length}>
              {words.left}
            </th>
          </tr>
          <tr>
            {counts.map((count) => (
              <th key={count} scope="col">
                {count}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ scores, bank_at }) => (
            <tr key={scores.join()}>
              <th scope="row">{scores.join("–")}</th>
              {bank_at.map((points, place) => (
                <td key={place}>{points || words.roll}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {hasChanges(game) && <RuleChanges changes={game.rules} />}
      <p className="small-print">{words.limits}</p>
    </>
  );
}
