export { Crest, crestColour, CRESTS } from "./emblems/Crest";
export { DiceRow, DieFace } from "./emblems/DieFace";
export { Portrait } from "./emblems/Portrait";
export { Room } from "./Room";
export { RoundTable } from "./roundTable/RoundTable";
export { loadTablePictures } from "./roundTable/pictures";
