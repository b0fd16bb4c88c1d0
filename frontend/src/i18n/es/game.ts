// Model-translated.
import type { Messages } from "../en";

export const game: Messages["game"] = { close: "Close", seats: "Seats" };
