import { useState } from "react";
import type { Game } from "@/features/houseRules/game";
import { gameName, toQuery } from "@/features/houseRules/houseRules";
import { RuleChanges } from "@/features/houseRules/RuleChanges";
import { RulesNote } from "@/features/houseRules/RulesNote";
import { forgetRules, useSavedRules } from "@/features/houseRules/savedRules";
import { refreshProfile } from "@/features/player/me";
import { profileWords } from "@/features/player/words";
import { PageLink } from "@/kit/navigation/PageLink";
import { player } from "@/kit/net/identity";
import { ConfirmDialog } from "@/kit/server/ConfirmDialog";
import { Button, Icon, Parchment, Text } from "@/kit/ui";

export function SavedRules() {
  const words = profileWords().record;
  const saved = useSavedRules();
  const [unwanted, setUnwanted] = useState<Game>();
  if (saved.length === 0 || player.isGuest()) return null;

  async function forget(game: Game) {
    forgetRules(game);
    // If the tavern is away, it is told next time.
    await refreshProfile().catch(() => undefined);
  }
  return (
    <Parchment title={words.rules} className="stack">
      {saved.map((game) => (
        <section key={toQuery(game)} className="stack" aria-label={gameName(game)}>
          <div>
            <strong dir="auto">{gameName(game)}</strong>
            <RuleChanges changes={game.rules} />
          </div>
          <RulesNote game={game} />
          <div className="button-row">
            <PageLink to={toQuery(game)} className="button">
              <Icon name="die" />
              <Text>{words.playThem}</Text>
            </PageLink>
            <Button variant="quiet" onClick={() => setUnwanted(game)}>
              {words.forget}
            </Button>
          </div>
        </section>
      ))}
      {unwanted && (
        <ConfirmDialog
          final
          title={words.askForget(gameName(unwanted))}
          action={words.forget}
          onAct={() => forget(unwanted)}
          onClose={() => setUnwanted(undefined)}
        />
      )}
    </Parchment>
  );
}
