import { app } from "./app";
import { game } from "./game";
import { review } from "./review";

export const messages = { app, game, review };
