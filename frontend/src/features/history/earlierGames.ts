import { local, tab } from "@/kit/browser/storage";
import { player } from "@/kit/net/identity";
import type { GameGrade, MyGame } from "@/protocol";

/** A game as the pages of the first two releases kept it. */
export interface EarlierGame extends Pick<MyGame, "game" | "seat" | "preset" | "rivals" | "gone"> {
  at: number;
  /** Missing if the page left before the end. */
  won?: boolean;
  grade?: Omit<GameGrade, "accuracy"> & { accuracy: number | null };
  /** The mark of the token whose profile has it already. */
  sentBy?: string;
}

/** A guest tab kept its games in its own storage. */
function place() {
  return player.isGuest()
    ? ([tab, `games.${player.mark()}`] as const)
    : ([local, "games"] as const);
}

/** Oldest first. Damaged entries are passed over. */
export function earlierGames(): EarlierGame[] {
  const [storage, key] = place();
  return storage
    .read<(EarlierGame | null)[]>(key, [])
    .filter(
      (each): each is EarlierGame =>
        typeof each?.game === "string" && Number.isFinite(each.at) && Array.isArray(each.rivals),
    );
}

export function keepEarlierGames(games: EarlierGame[]): void {
  const [storage, key] = place();
  storage.write(key, games);
}
