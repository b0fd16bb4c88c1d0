import type { Game } from "@/features/houseRules/game";
import { gameName, toQuery } from "@/features/houseRules/houseRules";
import { t } from "@/kit/i18n";
import { CopyLink } from "./CopyLink";
import { useGuestAddress } from "./guestAddress";

export function RulesLink({ game }: { game: Game }) {
  const { root } = useGuestAddress();
  return (
    <details className="fold">
      <summary>{t.app.rules.link}</summary>
      <CopyLink label={t.app.rules.link} link={root + toQuery(game)} shareText={gameName(game)} />
    </details>
  );
}
