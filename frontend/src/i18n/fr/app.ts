// Model-translated.
import type { Messages } from "../en";
import { app as english } from "../en/app";

export const app: Messages["app"] = english;
