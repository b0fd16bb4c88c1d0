// Import this only from code that is fetched lazily: a plain table must not pay for it.
export { CharmList } from "../charms/CharmCard";
export { CharmPicture, WornCharm } from "../charms/CharmPicture";
export { charmName, charmWords } from "../charms/words";
export { useCatalogue, useCharms, whyUnrated } from "./ask";
export { DiceList } from "./cards/DiceList";
export { DieCard } from "./cards/DieCard";
export { DiePicture, LoadoutRow } from "./cards/DiePicture";
export { diceInQuery, diceToQuery } from "./inAddress";
export { LOADED } from "./kinds";
export { ownDie } from "./own/ownDie";
export { PickButton } from "./picker/PickButton";
export { Stockroom } from "./picker/Stockroom";
export { Picker } from "./picker/Picker";
export { countOf, fitted, padded, type Sides } from "./picks";
export { thrown } from "./thrown";
export { diceWords, dieName } from "./words";
export { Worth } from "./cards/Worth";
