import type { TableEvent } from "@/protocol";

const MOST_LINES = 1000;

export interface Line {
  id: number;
  kind: TableEvent["type"] | "welcome";
  text: string;
  /** Puts it into words again, in the language of the moment. */
  tell(): string;
  /** The update that brought it. */
  seq: number;
  /** It came from the game's log, so it is no news to read aloud. */
  recalled?: boolean;
}

type Told = Pick<Line, "kind" | "text" | "tell">;

/** The tale so far. It grows by live updates, and is written afresh from the game's log. */
export interface Story {
  lines: Line[];
  nextId: number;
  /** The log has told everything up to this update. */
  recalledTo: number;
}

export function newStory(welcome: () => string): Story {
  const line: Line = { id: 0, kind: "welcome", text: welcome(), tell: welcome, seq: -1 };
  return { lines: [line], nextId: 1, recalledTo: -1 };
}

/** After a change of language. Nothing in it is news. */
export function retold(story: Story): Story {
  const lines = story.lines.map((line) => ({ ...line, text: line.tell(), recalled: true }));
  return { ...story, lines };
}

export function withLine(story: Story, told: Told, seq: number): Story {
  if (seq <= story.recalledTo) return story;
  const lines = [...story.lines.slice(1 - MOST_LINES), { ...told, id: story.nextId, seq }];
  return { ...story, lines, nextId: story.nextId + 1 };
}

/**
 * The log up to update `seq`, then what has come live since. `latest` is the table's present
 * update: lines beyond it were lost when the server went back to a backup.
 */
export function withLog(story: Story, log: Told[], seq: number, latest: number): Story {
  const recalled = log.map((told, place) => ({
    ...told,
    id: story.nextId + place,
    seq,
    recalled: true,
  }));
  const since = story.lines.filter((line) => line.seq > seq && line.seq <= latest);
  const lines = [...recalled, ...since].slice(-MOST_LINES);
  return { lines, nextId: story.nextId + log.length, recalledTo: seq };
}
