import { t } from "@/kit/i18n";
import type { FarkleState, OptionState, Rules, SeatState } from "@/protocol";
import { ALL_PLAIN } from "@/kit/scene/emblems/DieKinds";
import { faceName, facesInWords } from "@/kit/scene/emblems/faces";
import { mySeats, seatToMove, seatToPlay } from "@/kit/net/state";
import { nameOf, nameOfPerson, namesOf } from "@/kit/tabletop/tale/narration";
import { badBank, lostTie, victory } from "../ending";
import { isExact } from "../goal";
import { scoringPlaces, facesAt, jokersAs, kindsAt, richerPart, type Verdict } from "./keep";

export function seatsInPlay(state: FarkleState, me: string): SeatState[] {
  return mySeats(state, me).filter((seat) => !seat.out && !seat.next_game);
}

/** This browser has no move to make until it takes its seats back. */
export function housePlaysAll(state: FarkleState, me: string): boolean {
  const mine = seatsInPlay(state, me);
  return mine.length > 0 && mine.every((seat) => seat.house);
}

/** Whose turn it is. Where several share this device, it says the name. */
export function headline(state: FarkleState, me: string): string {
  const words = t.game.turn;
  if (state.phase === "finished") return victory(state);
  if (state.paused) return t.game.paused;
  const mine = seatToPlay(state, me);
  if (mine)
    return mySeats(state, me).length > 1 ? words.yoursNamed(nameOf(state, mine.id)) : words.yours;
  return state.phase === "ordering"
    ? words.openingDie
    : words.theirs(nameOf(state, state.waiting_for[0] ?? ""));
}

function whyNoBank(
  { no_bank, points, keep }: OptionState,
  state: FarkleState,
  rules?: Rules,
): string {
  const words = t.game.hint;
  const total = state.turn.points + points;
  const opening = seatToMove(state)?.must_open;
  if (no_bank === "below_opening" && opening) return words.toOpen(opening - total, opening);
  if (no_bank === "below_minimum" && rules)
    return words.belowMinimum(rules.min_bank - total, rules.min_bank);
  if (no_bank !== "must_roll") return words.rollOn;
  const hot = rules?.hot_dice === "must" && keep.length === state.turn.dice.length;
  return (rules?.confirm || rules?.confirm_straights) && !hot ? t.variants.confirm : words.mustRoll;
}

/** Why a legal keep may be regretted: fewer of its dice are worth more, or banking it loses. */
export function caution(verdict: Verdict, state: FarkleState, rules?: Rules): string {
  if (verdict.kind !== "legal") return "";
  const words = t.game.hint;
  const { option } = verdict;
  const fewer = richerPart(state.turn, option);
  const mayChoose = option.can_bank !== false && option.can_roll !== false;
  const bad = mayChoose && badBank(state, state.turn.points + option.points, rules);
  const cautions = [
    fewer && words.fewerIsMore(facesInWords(fewer.keep), fewer.points),
    bad && words[bad],
  ];
  return cautions.filter(Boolean).join(" ");
}

/** What the lifted dice are worth, or why they can't be kept. */
export function describe(verdict: Verdict, state: FarkleState, rules?: Rules): string {
  const words = t.game.hint;
  switch (verdict.kind) {
    case "empty":
      return words.pick;
    case "incomplete":
      return words.incomplete(facesInWords(verdict.missing));
    case "idle":
      if (isExact(state)) return t.variants.exact.idle(facesInWords(new Set(verdict.faces)));
      return words.idle(facesInWords(new Set(verdict.faces)), new Set(verdict.faces).size);
    case "legal": {
      const { option, hot } = verdict;
      const onward = option.can_roll === false ? t.variants.onlyThrow : hot && words.hot;
      const more = option.can_bank === false ? whyNoBank(option, state, rules) : onward;
      return [words.worth(option.points), jokersAs(option), more, caution(verdict, state, rules)]
        .filter(Boolean)
        .join(" ");
    }
  }
}

/** The line under the headline. */
export function hint(state: FarkleState, me: string, verdict: Verdict, rules?: Rules): string {
  const words = t.game.hint;
  if (state.phase === "finished") {
    const restart = state.host === me ? "" : words.hostRestarts(nameOfPerson(state, state.host));
    return `${lostTie(state)} ${restart}`.trim();
  }
  if (state.paused) return words.paused;
  const mine = seatToPlay(state, me);
  if (!mine && housePlaysAll(state, me)) return words.houseHasMine;
  if (state.phase === "ordering") {
    if (mine) return mine.opening_dice?.length ? words.tieBreak : words.openingDie;
    return state.waiting_for.length ? words.waitingFor(namesOf(state, state.waiting_for)) : "";
  }
  if (!mine) {
    const worth = verdict.kind === "legal" ? words.worth(verdict.option.points) : "";
    if (state.turn.typed) return `${t.variants.typedIn} ${worth}`.trim();
    if (worth) return worth;
    if (seatToMove(state)?.house) return words.house;
    if (seatsInPlay(state, me).length) return "";
    const out = state.overtimes && mySeats(state, me).some((seat) => seat.out && !seat.next_game);
    return out ? words.satOut(state.target) : words.watching;
  }
  if (state.turn.dice.length)
    return state.turn.options.length ? describe(verdict, state, rules) : "";
  if (state.turn.tries_left) return t.variants.tries.left(state.turn.tries_left);
  if (state.turn.offer) return words.offer(state.turn.offer.points, state.turn.offer.dice);
  return beforeThrowing(mine, rules) ?? words.roll;
}

/** What a seat should know as its turn begins: a penalty that looms, or the opening. */
export function beforeThrowing(seat: SeatState, rules?: Rules): string | undefined {
  const { farkles = 0, score, must_open } = seat;
  const penalty = Math.min(rules?.farkle_penalty ?? 0, rules?.floor ? score : Infinity);
  if (penalty && farkles === 2) return t.game.hint.thirdFarkle(penalty);
  if (penalty && farkles > 2) return t.variants.repeats.warning(penalty);
  return must_open ? t.game.hint.firstBank(must_open) : undefined;
}

/** For a screen reader: which key lifts which scoring die. */
export function keysToPress({ turn }: FarkleState, { named } = ALL_PLAIN): string {
  if (!turn.options.length) return "";
  return t.game.spoken.scoring(
    scoringPlaces(turn)
      .map((place) =>
        named(t.game.spoken.key(place + 1, faceName(turn.dice[place]!)), turn.kinds?.[place]),
      )
      .join(", "),
  );
}

/** For a screen reader: which dice are lifted. */
export function liftedInWords(
  { turn }: FarkleState,
  lifted: readonly number[],
  { named } = ALL_PLAIN,
): string {
  const kinds = kindsAt(turn.dice, turn.kinds ?? [], lifted);
  const dice = facesAt(turn.dice, lifted).map((face, place) => named(faceName(face), kinds[place]));
  return t.game.spoken.keeping(dice.join(", "));
}
