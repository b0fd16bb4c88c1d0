// What the screens that replay, drill and practise Farkle may use of it. Import it only from code
// that is fetched lazily: a first visit must not pay for it.
export { PACE, sceneAfter, stillScene, type Scene } from "../animation/steps";
export { FarkleTable, SceneTable } from "../board/FarkleTable";
export { Scoreboard } from "../board/Scoreboard";
export { figureOf, givenUp, labelsOf } from "../coach/moves/figures";
export { MoveWords } from "../coach/moves/MoveWords";
export { keepsThese } from "../coach/moves/places";
export { reasonAgainst, reasonFor } from "../coach/moves/reason";
export { Hints } from "../coach/panel/Hints";
export { WinBar } from "../coach/panel/WinBar";
export { placesIn } from "../ending";
export { goalOf } from "../goal";
export { narrate } from "../narration";
export { PrintButton, Sheet } from "../pad/sheet/Sheet";
export { bookWords } from "../pad/words";
export { RulesButton } from "../rules/HowToPlay";
export { facesAt, judge, placesOf } from "../turn/keep";
export { movesFor } from "../turn/moves";
export { hint, keysToPress } from "../turn/prompt";
export { canShow } from "./inHand";
export {
  draftOf,
  facesIn,
  fromQuery,
  handIn,
  loadoutsIn,
  markOf,
  nameAt,
  positionIn,
  toQuery,
  Unreadable,
  type Draft,
} from "./draft";
export { MOVER, tableAt } from "./tableAt";
export { useLifting } from "./useLifting";
