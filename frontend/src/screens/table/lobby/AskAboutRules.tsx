import { send } from "@/kit/server/connection";
import { FailureNote, useAttempt } from "@/kit/server/useAttempt";
import { RulesNote } from "@/features/houseRules/RulesNote";
import { presetName, type Game } from "@/features/houseRules/game";
import { t } from "@/kit/i18n";
import { Button, Dialog } from "@/kit/ui";
import { orderOf, UNNAMED } from "@/features/houseRules/houseRules";
import { RuleChanges } from "@/features/houseRules/RuleChanges";
import { kindOfPreset } from "@/games";

interface AskAboutRulesProps {
  game: Game;
  preset: string;
  onClose(): void;
}

/** Asks what becomes of the house rules of `game`, as the host changes to `preset`. */
export default function AskAboutRules({ game, preset, onClose }: AskAboutRulesProps) {
  const { attempt, failure } = useAttempt();
  const words = t.app.rules;
  const name = presetName(preset);
  const takesRules = kindOfPreset(preset).takesHouseRules;
  const change = (kept: Partial<Game>) =>
    attempt(() => send({ type: "configure", preset, ...kept }).then(onClose));
  return (
    <Dialog title={words.title} onClose={onClose}>
      <div className="stack">
        <p>{takesRules ? words.takeAlong(name) : words.takesNone(name)}</p>
        <RuleChanges changes={game.rules} />
        <RulesNote game={game} />
        <FailureNote failure={failure} />
        <div className="button-row">
          {takesRules && (
            <Button variant="brass" onClick={() => change({ rules: game.rules })}>
              {words.keep}
            </Button>
          )}
          <Button onClick={() => change({ ...UNNAMED, rules: takesRules ? orderOf(game) : {} })}>
            {words.drop}
          </Button>
        </div>
      </div>
    </Dialog>
  );
}
