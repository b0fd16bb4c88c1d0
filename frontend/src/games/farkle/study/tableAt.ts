import { kindsIn, sameKeep } from "../coach/moves/places";
import type { DrillSeat, FarkleState, OptionState, Position, RatedMove, Rules } from "@/protocol";

/** The seat of the player to move. */
export const MOVER = "0";

function optionsIn(moves: readonly RatedMove[], turnPoints: number): OptionState[] {
  return moves
    .filter((move) => move.then === "roll" && move.keep.length)
    .map(({ keep, points }) => ({
      keep,
      points: points - turnPoints,
      can_bank: moves.some((move) => move.then === "bank" && sameKeep(move.keep, keep)),
    }));
}

/** A table that shows a position. The solver's `moves` say which keeps are legal. */
export function tableAt(
  position: Position,
  moves: readonly RatedMove[],
  rules: Pick<Rules, "target" | "opening">,
  faces: readonly DrillSeat[],
): FarkleState {
  const { preset, scores, dice = [], points = 0, offer } = position;
  const players = scores.map((score, place) => ({
    name: "",
    crest: place,
    ...faces[place],
    id: String(place),
    owner: String(place),
    score,
    out: false,
    connected: true,
    wins: 0,
    loadout: position.loadouts?.[place],
    charm: position.charms?.[place] || undefined,
    farkles: position.farkles?.[place],
    must_open: (position.opened?.[place] ?? score > 0) ? undefined : rules.opening,
  }));
  return {
    kind: "farkle",
    phase: "playing",
    preset,
    rules: position.rules,
    target: rules.target,
    host: MOVER,
    step: 0,
    seed_hash: "",
    waiting_for: [MOVER],
    players,
    winners: [],
    round: position.rules?.turns ? (position.turns_played?.[0] ?? 0) + 1 : undefined,
    turn: {
      dice,
      kinds: kindsIn(position),
      aside: position.triple ? [position.triple] : [],
      points,
      options: optionsIn(moves, points),
      offer,
    },
  };
}
