import { useRules } from "@/features/houseRules/useRules";
import { useClub } from "./club";

/** Only the tavern can throw those, so such a club has no use for real dice. */
export function useHasLoadedDice(): boolean {
  const { preset, rules } = useClub().view.rules;
  return Boolean(useRules(preset, rules)?.dice_budget);
}
