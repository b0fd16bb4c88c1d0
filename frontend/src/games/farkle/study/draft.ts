import { readScore } from "@/kit/i18n/readScore";
import {
  fromQuery as gameIn,
  hasChanges,
  toQuery as gameQuery,
  type Game,
} from "@/features/houseRules/houseRules";
import type { Position } from "@/protocol";
import { MOST_SEATS } from "@/kit/net/state";
import { reviewWords } from "@/features/backRoom/words";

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
}

/** What was typed can't be read. The message names the field. */
export class Unreadable extends Error {}

const PARAMETERS = ["preset", "scores", "farkles", "points", "throw", "left", "offer"];
const EXAMPLE: Position = { preset: "sprint", scores: [1200, 2050], dice: [1, 5, 5, 2, 3, 6] };

export function nameAt(place: number): string {
  return place ? reviewWords().rival(place) : reviewWords().you;
}

export function draftOf(position: Position): Draft {
  const { preset, rules, scores, farkles, points, dice, dice_left, offer } = position;
  return {
    preset,
    rules,
    scores: scores.map(String),
    farkles: farkles?.some(Boolean) ? farkles.map(String) : [],
    points: String(points ?? 0),
    dice: dice?.join(" ") ?? "",
    diceLeft: String(dice_left ?? ""),
    offerPoints: String(offer?.points ?? ""),
    offerDice: String(offer?.dice ?? ""),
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
  if (/[^1-6]/.test(text)) throw new Unreadable(reviewWords().practice.notDice(typed.slice(0, 20)));
  return [...text].map(Number);
}

/** Throws `Unreadable`. Whether a game can stand like that is for the server to say. */
export function positionIn(draft: Draft): Position {
  const words = reviewWords().practice;
  const dice = readDice(draft.dice);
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
  return `${gameQuery(draft)}&${new URLSearchParams(given)}`;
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
  return {
    ...game,
    scores: [mine, theirs, ...more],
    farkles: list("farkles"),
    points: given.get("points") ?? "0",
    dice: [...(given.get("throw") ?? "")].join(" "),
    diceLeft: given.get("left") ?? "",
    offerPoints,
    offerDice,
  };
}
