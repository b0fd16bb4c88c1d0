import { Signal } from "@/kit/browser/signal";
import { local, tab } from "@/kit/browser/storage";
import { player } from "@/kit/net/identity";
import type { Decision, SeatState } from "@/protocol";

export const MOST_GAMES = 100;

/** What this browser saw of a game, to hold against its record. */
export interface Sighting {
  game: string;
  hash: string;
  /** The hash was seen before the game began. */
  early: boolean;
  /** This browser had a seat when it began. */
  seated: boolean;
  /** As "155". A browser that was away has gaps. */
  throws: string[];
}

export type Face = Pick<SeatState, "name" | "crest" | "bot">;

export interface Mistake extends Pick<Decision, "position" | "played" | "cost"> {
  move: number;
  /** In the order of the position's scores. */
  seats: Face[];
  solved?: boolean;
}

export interface Grade {
  /** Null for too few decisions. */
  accuracy: number | null;
  exact: boolean;
  mistakes: Mistake[];
}

export interface PastGame {
  game: string;
  seat: string;
  preset: string;
  at: number;
  rivals: string[];
  /** Missing until the game is known to be over. */
  won?: boolean;
  grade?: Grade;
  /** The server no longer had its record when it came to be graded. */
  gone?: boolean;
  /** The mark of the token whose profile has this entry as it is here. */
  sentBy?: string;
}

/** A bounded list in storage, one entry a game, oldest first. Damaged entries are passed over. */
class StoredList<Entry extends { game: string }> {
  constructor(
    private readonly place: () => [storage: typeof local, key: string],
    private readonly isSound: (entry: Entry) => boolean,
  ) {}

  all(): Entry[] {
    const [storage, key] = this.place();
    const stored = storage.read<(Entry | null)[]>(key, []);
    return stored.filter(
      (entry): entry is Entry => typeof entry?.game === "string" && this.isSound(entry),
    );
  }

  find(game: string): Entry | undefined {
    return this.all().find((entry) => entry.game === game);
  }

  /** The first entry for a game stands. */
  add(entry: Entry): void {
    if (!this.find(entry.game)) this.replace([...this.all(), entry]);
  }

  amend(game: string, change: (entry: Entry) => Partial<Entry>): void {
    const amended = (entry: Entry) =>
      entry.game === game ? { ...entry, ...change(entry) } : entry;
    this.replace(this.all().map(amended));
  }

  forget(game: string): void {
    this.replace(this.all().filter((entry) => entry.game !== game));
  }

  replace(entries: Entry[]): void {
    const [storage, key] = this.place();
    storage.write(key, entries.slice(-MOST_GAMES));
  }
}

/** This browser's copy of the profile's latest games, with what the profile has yet to hear. */
class PastGames extends StoredList<PastGame> {
  readonly amended = new Signal();

  override amend(game: string, change: (entry: PastGame) => Partial<PastGame>): void {
    const before = this.find(game);
    const after = before && { ...before, ...change(before) };
    if (JSON.stringify(after) === JSON.stringify(before)) return;
    super.amend(game, () => ({ ...after, sentBy: undefined }));
    this.amended.emit();
  }

  unsent(): PastGame[] {
    const mark = player.mark();
    return this.all().filter(({ won, sentBy }) => won !== undefined && sentBy !== mark);
  }
}

export const sightings = new StoredList<Sighting>(
  () => [local, "sightings"],
  ({ hash, throws }) => typeof hash === "string" && Array.isArray(throws),
);

/** A guest's games stay in their tab, apart from the browser's own and from any earlier guest's. */
export const pastGames = new PastGames(
  () => (player.isGuest() ? [tab, `games.${player.mark()}`] : [local, "games"]),
  ({ at, rivals, grade }) =>
    Number.isFinite(at) && Array.isArray(rivals) && (!grade || Array.isArray(grade.mistakes)),
);
