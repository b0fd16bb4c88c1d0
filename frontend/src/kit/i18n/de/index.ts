import { advice } from "./advice";
import { app } from "./app";
import { clubWays } from "./clubWays";
import { game } from "./game";
import { variants } from "./variants";

export const messages = { advice, app, clubWays, game, variants };
