import { t } from "@/kit/i18n";
import { listOf } from "@/kit/i18n/format";
import { diceWords, dieName } from "@/games/farkle/loadout";
import { myEntropy } from "@/kit/net/entropy";
import type { CatalogueDie, GameRecord, RecordedMove, Review } from "@/protocol";
import { bookWords } from "@/games/farkle/study";
import { faceName } from "@/kit/scene/emblems/faces";
import { isolate } from "@/kit/ui";
import { sightingOf, type Sighting } from "@/features/history/sightings";
import { reviewWords } from "@/features/backRoom/words";
import { dailyNumbers, diceKey, seedHash, throwDice } from "./dice";
import {
  isAsDefined,
  areAlike,
  kindWithBadWeights,
  moveWithWrongDice,
  sidesOf,
  sidesThrown,
} from "./loaded";

export interface Finding {
  outcome: "passed" | "failed" | "skipped";
  text: string;
  /** The server's own words, which are English. */
  quote?: string;
  /** It is about what people wrote in, which nothing can vouch for. */
  byHand?: boolean;
}

/** What this browser knows of a game without asking the server. */
export interface Evidence {
  seen?: Sighting;
  entropy?: string;
}

export function evidenceFor(game: string): Evidence {
  const seen = sightingOf(game);
  // Whoever leaves before the start takes their entropy with them.
  return { seen, entropy: seen && (seen.seated || !seen.early) ? myEntropy(seen.hash) : undefined };
}

/** In the order in which each rests on the last, so the first failure is the first alteration. */
export function checkRecord(
  { record, fault }: Pick<Review, "record" | "fault">,
  { seen, entropy }: Evidence,
  catalogue?: CatalogueDie[],
): Finding[] {
  const words = reviewWords().check;
  const mixedIn = record.entropy.some((each) => each.entropy === entropy);
  return [
    seedHash(record.seed) === record.seed_hash ? passed(words.seed) : failed(words.seedWrong),
    checkHashSeen(record, seen),
    mixedIn
      ? passed(words.entropy)
      : entropy && seen?.seated
        ? failed(words.entropyWrong)
        : skipped(words.entropyNone),
    checkHands(record) ?? checkDice(record),
    ...(record.weights && catalogue ? [compareWeights(record, catalogue)] : []),
    ...(seen?.throws.length ? [checkThrowsSeen(record, seen.throws)] : []),
    fault ? { ...failed(words.scoresWrong), quote: fault } : passed(words.scores),
    ...writtenByHand(record),
  ];
}

const marks = (dice: readonly number[]) => dice.slice(0, 12).map(faceName).join("-");
const passed = (text: string): Finding => ({ outcome: "passed", text });
const failed = (text: string): Finding => ({ outcome: "failed", text });
const skipped = (text: string): Finding => ({ outcome: "skipped", text });

function checkHashSeen(record: GameRecord, seen?: Sighting): Finding {
  const words = reviewWords().check;
  if (!seen) return skipped(words.unseen);
  if (seen.hash !== record.seed_hash) return failed(words.seenWrong(seen.hash.slice(0, 12)));
  return seen.early ? passed(words.seen) : skipped(words.seenLate);
}

function throwsIn({ moves }: GameRecord) {
  return moves.flatMap(({ type, seat, dice = [], typed }, place) =>
    type === "roll" || dice.length ? { move: place + 1, seat, dice, typed } : [],
  );
}

function nameIn(record: GameRecord, seat: string): string {
  const players = [...record.players, ...record.moves.flatMap((move) => move.player ?? [])];
  return isolate(players.find(({ id }) => id === seat)?.name ?? t.game.someone);
}

/** Whose dice and totals were typed in, counting those that were then taken back. */
function writtenByHand(record: GameRecord): Finding[] {
  const words = bookWords().check;
  const kinds: [typeof words.faces, (move: RecordedMove) => unknown][] = [
    [words.faces, (move) => move.type === "roll" && move.typed],
    [words.totals, (move) => move.type === "score"],
    [words.corrections, (move) => move.type === "correct" || move.type === "mend"],
  ];
  return kinds.flatMap(([say, isKind]) => {
    const moves = record.moves.filter(isKind);
    const names = [...new Set(moves.map(({ seat }) => seat))].map((seat) => nameIn(record, seat));
    const text = say(listOf(names), moves.length);
    return moves.length ? { ...skipped(text), byHand: true } : [];
  });
}

/** What is wrong with the loaded dice themselves, before any is thrown. */
function checkHands(record: GameRecord): Finding | undefined {
  if (!record.weights && !record.moves.some(({ kinds }) => kinds)) return undefined;
  const words = diceWords().review;
  const kind = kindWithBadWeights(record);
  if (kind) return failed(words.badWeights(dieName(kind)));
  const move = moveWithWrongDice(record);
  return move
    ? failed(words.wrongDice(move, nameIn(record, record.moves[move - 1]!.seat)))
    : undefined;
}

/** A difference is no failure: the catalogue may have changed since the game. */
function compareWeights(record: GameRecord, catalogue: CatalogueDie[]): Finding {
  const words = diceWords().review;
  const changed = Object.keys(record.weights ?? {}).filter(
    (kind) =>
      !areAlike(
        catalogue.find(({ id }) => id === kind),
        sidesOf(record, kind),
      ) && !(record.rules.own_dice && isAsDefined(record, kind)),
  );
  return changed.length
    ? skipped(words.weightsDiffer(changed.map(dieName).join(", ")))
    : passed(words.weightsAgree);
}

function checkDice(record: GameRecord): Finding {
  const words = reviewWords().check;
  const entropy = record.entropy.map((each) => each.entropy);
  const key = diceKey(record.seed, entropy);
  // Typed dice take no number from the seed.
  const served = throwsIn(record).filter(({ typed }) => !typed);
  if (!served.length && record.real_dice) return skipped(bookWords().check.noThrows);
  const numbers = record.daily ? dailyNumbers(record.moves) : undefined;
  const throws = served.map((thrown, index) => ({
    ...thrown,
    due: throwDice(
      key,
      numbers?.[index] ?? index,
      thrown.dice.length ? sidesThrown(record, record.moves[thrown.move - 1]!) : 1,
    ),
  }));
  const wrong = throws.filter(({ dice, due }) => dice.join() !== due.join());
  const [first] = wrong;
  const agree = record.weights ? diceWords().review.checked : words.dice;
  if (!first) return passed(agree(throws.flatMap(({ dice }) => dice).length, throws.length));
  const after = throws.length - throws.indexOf(first);
  if (wrong.length > 2 && wrong.length > after / 2) return failed(words.diceAllWrong(first.move));
  const name = nameIn(record, first.seat);
  const shown = marks(first.dice) || "–";
  return failed(words.diceWrong(first.move, name, shown, marks(first.due)));
}

/** A record can follow from its seed and still not be the game that was shown. */
function checkThrowsSeen(record: GameRecord, seen: readonly string[]): Finding {
  const recorded = throwsIn(record).map(({ dice }) => dice.join(""));
  let from = 0;
  for (const faces of seen) {
    from = recorded.indexOf(faces, from) + 1;
    if (!from) return failed(reviewWords().check.watchedWrong(marks([...faces].map(Number))));
  }
  return passed(reviewWords().check.watched);
}
