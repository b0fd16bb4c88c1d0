import { t } from "@/kit/i18n";
import { DiceRow } from "@/kit/scene";
import { HelpButton } from "@/kit/tabletop/frame/HelpButton";
import { Name } from "@/kit/ui";
import { turnRules, winningRules } from "./explain";
import type { Game } from "@/features/houseRules/game";
import { RulesNote } from "@/features/houseRules/RulesNote";
import { ScoringCard } from "./ScoringCard";
import { useRulebook } from "@/features/houseRules/useRules";

export function HowToPlay({ game }: { game: Game }) {
  const rulebook = useRulebook(game.preset, game.rules);
  const words = t.game.card;
  if (!rulebook) return <p>{words.loading}</p>;
  const { rules, card } = rulebook;
  return (
    <div className="stack">
      {game.rules_name && (
        <h3 className="ruled-heading">
          <Name>{game.rules_name}</Name>
        </h3>
      )}
      <RulesNote game={game} />
      <div className="how-to-play">
        <ol>
          <li>{words.steps.roll(rules.dice)}</li>
          <li>{words.steps.keep}</li>
          <li>{words.steps.choose}</li>
          <li>
            {words.steps.farkle} {!rules.lines && <DiceRow dice={[2, 3, 4, 6]} size="1.05em" />}
          </li>
        </ol>
        <ScoringCard card={card} />
        <ul>
          {turnRules(rules).map((sentence) => (
            <li key={sentence}>{sentence}</li>
          ))}
          {winningRules(rules).map((sentence) => (
            <li key={sentence}>
              <b>{sentence}</b>
            </li>
          ))}
          <li className="soft">{words.keys}</li>
        </ul>
      </div>
    </div>
  );
}

/** A round button that opens the how-to-play and the scoring card. */
export function RulesButton({ game }: { game: Game }) {
  return (
    <HelpButton wide>
      <HowToPlay game={game} />
    </HelpButton>
  );
}
