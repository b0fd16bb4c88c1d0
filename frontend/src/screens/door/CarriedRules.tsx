import { navigate } from "@/kit/navigation/router";
import { RulesNote } from "@/features/houseRules/RulesNote";
import { presetName, type Game } from "@/features/houseRules/game";
import { t } from "@/kit/i18n";
import { RuleChanges } from "@/features/houseRules/RuleChanges";
import { Button } from "@/kit/ui";

/** The rules that came with the link, and the way to do without them. */
export function CarriedRules({ game }: { game: Game }) {
  return (
    <div>
      <p>
        <span>{t.app.door.carried}</span>{" "}
        <strong dir="auto">{game.rules_name ?? presetName(game.preset)}</strong>
      </p>
      <RuleChanges changes={game.rules} />
      <RulesNote game={game} />
      <Button variant="quiet" onClick={() => navigate(location.pathname, { replace: true })}>
        {t.app.door.dropCarried}
      </Button>
    </div>
  );
}
