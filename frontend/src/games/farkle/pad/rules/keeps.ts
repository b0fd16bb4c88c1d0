// Which dice of a throw may be set aside, and whether a turn may be banked.
import type { OptionState } from "@/protocol";
import { ceiling, mustBank, playerAt, refuse, type Game, type Standing, type Turn } from "./game";

/** Dice are written as a rulebook has them: in rising order, as "155". */
export function digits(dice: number[]): string {
  return dice.toSorted().join("");
}

function parts(dice: string): string[] {
  let found = [""];
  for (const face of dice) found = [...new Set(found.flatMap((part) => [part, part + face]))];
  return found.filter(Boolean);
}

/** Three or more of a face that were set aside together, with those of it that followed. */
function openTriple(aside: number[][]): string {
  for (const [at, keep] of aside.entries()) {
    const face = keep.find((one) => keep.filter((other) => other === one).length >= 3);
    const since = aside.slice(at).flat();
    if (face) return digits(since.filter((each) => each === face));
  }
  return "";
}

/** 0 if it is no keep. Dice that extend `triple` score what they would have added to it. */
function worthOf(keep: string, table: Record<string, number>, triple: string): number {
  let best = table[keep] ?? 0;
  if (!table[triple]) return best;
  const face = triple[0]!;
  for (let [rest, longer] = [keep, triple]; rest.includes(face);) {
    [rest, longer] = [rest.replace(face, ""), longer + face];
    const added = (table[longer] ?? 0) - table[triple];
    if (added > 0 && (!rest || table[rest])) best = Math.max(best, added + (table[rest] ?? 0));
  }
  return best;
}

/** All that scores in the throw, cheapest first, whether or not the player may keep it. */
export function scoringKeeps(game: Game, turn: Turn): [keep: string, points: number][] {
  const { keeps } = game.scoring ?? refuse("needs_tavern");
  const triple = game.rules.extend_triples ? openTriple(turn.aside) : "";
  return parts(digits(turn.dice))
    .map((keep): [string, number] => [keep, worthOf(keep, keeps, triple)])
    .filter(([, points]) => points)
    .sort(([a, aPoints], [b, bPoints]) => aPoints - bPoints || Number(a) - Number(b));
}

/** The code with which a turn of so many points would be refused. */
export function whyNotBankTurn({ rules }: Game, player: Standing, points: number) {
  if (player.score + points === ceiling(rules)) return undefined;
  if (points < rules.opening && !player.opened) return "below_opening";
  return points < rules.min_bank ? "below_minimum" : undefined;
}

function whyNotBank(game: Game, turn: Turn, keep: string, worth: number) {
  const { rules, scoring } = game;
  const player = playerAt(game, turn.player);
  const points = turn.points + worth;
  const throwsOn =
    (rules.hot_dice === "must" && keep.length === turn.dice.length) ||
    parts(keep).some((line) => scoring?.to_confirm?.includes(line));
  if (throwsOn && !mustBank(game) && player.score + points !== ceiling(rules)) return "must_roll";
  return whyNotBankTurn(game, player, points);
}

/** Every legal keep from the dice on the table. */
export function options(game: Game): OptionState[] {
  const { turn } = game;
  if (!turn?.dice.length) return [];
  const room = ceiling(game.rules) - playerAt(game, turn.player).score - turn.points;
  return scoringKeeps(game, turn).flatMap(([keep, points]) => {
    const no_bank = whyNotBank(game, turn, keep, points);
    if (points > room || (no_bank && mustBank(game))) return [];
    const can_roll = mustBank(game) ? false : undefined;
    const can_bank = no_bank ? false : undefined;
    return { keep: [...keep].map(Number), points, can_bank, can_roll, no_bank };
  });
}
