// Model-translated.
import type { Messages } from "../en";

export const review: Messages["review"] = {};
