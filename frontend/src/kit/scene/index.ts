export { Crest, crestColour, CRESTS } from "./emblems/Crest";
export { DiceRow, DieFace } from "./emblems/DieFace";
export { Face } from "./emblems/Face";
export { Room } from "./Room";
export { RoundTable } from "./roundTable/RoundTable";
export { loadTablePictures } from "./roundTable/pictures";
