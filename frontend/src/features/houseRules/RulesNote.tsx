import { t } from "@/kit/i18n";
import type { Game } from "./game";
import "./rules.css";

/** What the family enforces itself, in its own words. */
export function RulesNote({ game }: { game: Game }) {
  if (!game.rules_note) return null;
  return (
    <p className="rules-note">
      <small className="soft">{t.game.card.note}</small> <span dir="auto">{game.rules_note}</span>
    </p>
  );
}
