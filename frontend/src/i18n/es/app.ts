// Model-translated.
import type { Messages } from "../en";

export const app: Messages["app"] = {};
