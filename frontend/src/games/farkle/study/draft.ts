import type { Game } from "@/features/houseRules/game";
import { readScore } from "@/kit/i18n/readScore";
import {
  fromQuery as gameIn,
  hasChanges,
  toQuery as gameQuery,
} from "@/features/houseRules/houseRules";
import { JOKER } from "@/kit/scene/emblems/faces";
import type { Position } from "@/protocol";
import { MOST_SEATS } from "@/kit/net/state";
import { reviewWords } from "@/features/backRoom/words";
import { diceInQuery, diceToQuery } from "../loadout/inAddress";
import { padded } from "../loadout/picks";
import { diceWords } from "../loadout/words";
import { canShow, inHand } from "./inHand";

/** A charm, with the uses that it has left. */
interface Worn {
  id: string;
  uses: number;
}

/** A position as it is typed, and as it stands in the page's address. */
export interface Draft extends Game {
  scores: string[];
  farkles: string[];
  points: string;
  dice: string;
  /** In place of a throw, for "roll or bank?". */
  diceLeft: string;
  offerPoints: string;
  offerDice: string;
  /** With loaded dice, as far as they are picked. `loadoutsIn` gives everyone's. */
  loadouts: string[][];
  /** Which of the mover's dice were said to be in hand. */
  kinds: string[];
  /** By seat. They count only with loaded dice. */
  charms: (Worn | undefined)[];
}

/** What was typed can't be read. The message names the field. */
export class Unreadable extends Error {}

const PARAMETERS = ["preset", "scores", "farkles", "points", "throw", "left", "offer"];
const EXAMPLE: Position = { preset: "sprint", scores: [1200, 2050], dice: [1, 5, 5, 2, 3, 6] };

export function nameAt(place: number): string {
  return place ? reviewWords().rival(place) : reviewWords().you;
}

export const markOf = (face: number) => (face === JOKER ? "j" : String(face));

/** The faces that have been typed so far. */
export function facesIn(typed: string): number[] {
  const marks = typed.normalize("NFKC").match(/[1-6j]/gi) ?? [];
  return marks.map((mark) => Number(mark) || JOKER);
}

/** Undefined in a game of plain dice. */
export function loadoutsIn({ preset, rules, scores, loadouts }: Draft): string[][] | undefined {
  const game = preset.toLowerCase();
  if (!(rules?.dice_budget ?? game === "loaded")) return undefined;
  const count = (rules?.dice ?? (game === "five_dice" ? 5 : 6)) === 5 ? 5 : 6;
  return scores.map((_, place) => padded(loadouts[place] ?? [], count));
}

/** The mover's dice that are on the table, or left to throw. */
export function handIn(draft: Draft): string[] | undefined {
  const [mine] = loadoutsIn(draft) ?? [];
  const left = mine?.slice(0, readScore(draft.diceLeft) ?? 0).map(() => undefined);
  const faces = left?.length ? left : facesIn(draft.dice);
  return mine && faces.length ? inHand(mine, faces, draft.kinds) : undefined;
}

export function draftOf(position: Position): Draft {
  const { preset, rules, scores, farkles, points, dice, dice_left, offer } = position;
  return {
    preset,
    rules,
    scores: scores.map(String),
    farkles: farkles?.some(Boolean) ? farkles.map(String) : [],
    points: String(points ?? 0),
    dice: dice?.map(markOf).join(" ") ?? "",
    diceLeft: String(dice_left ?? ""),
    offerPoints: String(offer?.points ?? ""),
    offerDice: String(offer?.dice ?? ""),
    loadouts: position.loadouts ?? [],
    kinds: position.kinds ?? [],
    charms: (position.charms ?? []).map((id, place) =>
      id ? { id, uses: position.charm_uses?.[place] ?? 0 } : undefined,
    ),
  };
}

/** Nothing is 0. */
function readNumber(typed: string, field: string): number {
  const number = typed.trim() ? readScore(typed) : 0;
  if (number === undefined)
    throw new Unreadable(reviewWords().practice.notNumber(field, typed.trim().slice(0, 20)));
  return number;
}

function readDice(typed: string): number[] {
  const text = typed.normalize("NFKC").replace(/[\s,.;-]/g, "");
  if (/[^1-6j]/i.test(text))
    throw new Unreadable(reviewWords().practice.notDice(typed.slice(0, 20)));
  return facesIn(text);
}

/** A die has a joker or a 1, and never both. Only a charm can turn it to the 1 that it lacks. */
function requireFaces(draft: Draft, dice: readonly number[]): void {
  const [mine] = loadoutsIn(draft) ?? [];
  const tooMany = (face: number) =>
    dice.filter((each) => each === face).length >
    (mine ?? []).filter((kind) => canShow(kind, face)).length;
  if (tooMany(JOKER)) throw new Unreadable(diceWords().practice.tooManyJokers);
  if (mine && dice.length <= mine.length && !draft.charms[0] && tooMany(1))
    throw new Unreadable(diceWords().practice.tooManyOnes);
}

/** Throws `Unreadable`. Whether a game can stand like that is for the server to say. */
export function positionIn(draft: Draft): Position {
  const words = reviewWords().practice;
  const dice = readDice(draft.dice);
  requireFaces(draft, dice);
  const offer = {
    points: readNumber(draft.offerPoints, words.offerPoints),
    dice: readNumber(draft.offerDice, words.offerDice),
  };
  return {
    preset: draft.preset,
    rules: draft.rules,
    scores: draft.scores.map((score, place) => readNumber(score, words.score(nameAt(place)))),
    farkles: draft.scores.map((_, place) =>
      readNumber(draft.farkles[place] ?? "", words.farkles(nameAt(place))),
    ),
    points: readNumber(draft.points, words.points) || undefined,
    dice: dice.length ? dice : undefined,
    dice_left: draft.diceLeft.trim() ? readNumber(draft.diceLeft, words.diceLeft) : undefined,
    offer: offer.points || offer.dice ? offer : undefined,
    loadouts: loadoutsIn(draft),
    kinds: handIn(draft),
    ...charmsIn(draft),
  };
}

/** Wearing a charm turns on the rule that allows it. */
function charmsIn(draft: Draft): Partial<Position> {
  const worn = loadoutsIn(draft)?.map((_, place) => draft.charms[place]);
  if (!worn?.some(Boolean)) return {};
  return {
    rules: { ...draft.rules, charms: true },
    charms: worn.map((charm) => charm?.id ?? ""),
    charm_uses: worn.map((charm) => charm?.uses ?? 0),
  };
}

/** For a draft made by `draftOf`. The throw is not `dice`, which is a house rule's name. */
export function toQuery(draft: Draft): string {
  const fields = {
    scores: draft.scores.join("_"),
    farkles: draft.farkles.join("_"),
    points: draft.points,
    throw: draft.dice.replaceAll(" ", ""),
    left: draft.diceLeft,
    offer: draft.offerPoints && `${draft.offerPoints}_${draft.offerDice}`,
  };
  const given = Object.entries(fields).filter(([, value]) => value);
  const loadouts = draft.loadouts.flatMap((dice, place) => diceToQuery(`seat${place + 1}`, dice));
  const kinds = draft.kinds.map((kind) => ["held", kind]);
  const charms = draft.charms.flatMap((worn, place) =>
    worn ? [[`charm${place + 1}`, `${worn.uses}*${worn.id}`]] : [],
  );
  const query = new URLSearchParams([...given, ...loadouts, ...kinds, ...charms]);
  return `${gameQuery(draft)}&${query}`;
}

export function fromQuery(query: string): Draft {
  const given = new URLSearchParams(query);
  const bare = !PARAMETERS.some((name) => given.get(name));
  if (!given.get("preset")) given.set("preset", EXAMPLE.preset);
  const game = gameIn(`?${given}`)!;
  if (bare && !hasChanges(game)) return draftOf(EXAMPLE);
  // One too many is kept, so that the server refuses the list and no player is dropped unseen.
  const list = (name: string) =>
    given
      .get(name)
      ?.split(/[_,]/)
      .slice(0, MOST_SEATS + 1) ?? [];
  const [mine = "0", theirs = "0", ...more] = list("scores");
  const [offerPoints = "", offerDice = ""] = list("offer");
  const scores = [mine, theirs, ...more];
  return {
    ...game,
    scores,
    farkles: list("farkles"),
    points: given.get("points") ?? "0",
    dice: [...(given.get("throw") ?? "")].join(" "),
    diceLeft: given.get("left") ?? "",
    offerPoints,
    offerDice,
    loadouts: scores.map((_, place) => diceInQuery(given, `seat${place + 1}`)),
    kinds: given.getAll("held"),
    charms: scores.map((_, place) => wornIn(given.get(`charm${place + 1}`))),
  };
}

/** "2*amber_cat" has two uses left. */
function wornIn(value: string | null): Worn | undefined {
  const [, uses = "0", id] = /^(?:(\d)\*)?(.+)$/.exec(value ?? "") ?? [];
  return id ? { id, uses: Number(uses) } : undefined;
}
