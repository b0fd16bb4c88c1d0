export { FarkleTable } from "@/games/farkle/board/FarkleTable";
export { GameView } from "./registry";
export { facesAt, judge, placesOf } from "@/games/farkle/turn/keep";
export { narrate } from "@/games/farkle/narration";
export { Scoreboard } from "@/games/farkle/board/Scoreboard";
export { HowToPlay, RulesButton } from "@/games/farkle/rules/HowToPlay";
export { RulesNote } from "@/games/farkle/rules/RulesNote";
export { ScoringCard } from "@/games/farkle/rules/ScoringCard";
export { useRulebook, useRules } from "@/games/farkle/rules/useRules";
