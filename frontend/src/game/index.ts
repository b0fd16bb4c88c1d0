export { GameView } from "./GameView";
export { HighRollView } from "./HighRollView";
export { RulesButton, ScoringCard } from "./ScoringCard";
export { useRules } from "./useRules";
