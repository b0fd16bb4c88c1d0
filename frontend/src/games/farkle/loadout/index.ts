// Import this only from code that is fetched lazily: a plain table must not pay for it.
export { CharmList } from "../charms/CharmCard";
export { CharmPicture, WornCharm } from "../charms/CharmPicture";
export { charmName } from "../charms/words";
export { useCatalogue } from "./ask";
export { DiceList } from "./cards/DiceList";
export { DiePicture, LoadoutRow } from "./cards/DiePicture";
export { LOADED } from "./kinds";
export { Picker } from "./picker/Picker";
export { fitted, type Sides } from "./picks";
export { diceWords, dieName } from "./words";
export { Worth } from "./cards/Worth";
