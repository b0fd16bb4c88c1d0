import { narrate } from "@/games/farkle/study";
import type { Review } from "@/protocol";

/** What happened in the move that led to a frame. */
export function toldAt({ frames, record }: Pick<Review, "frames" | "record">, at: number): string {
  const { state, events } = frames[at]!;
  const move = record.moves[at - 1];
  const name = state.players.find(({ id }) => id === move?.seat)?.name ?? "";
  // Coming and going are moves that have no event of their own.
  const company =
    (move?.type === "sit" || move?.type === "leave") &&
    narrate({ type: move.type === "sit" ? "joined" : "left", player: move.seat, name }, state);
  // The frame before has shown what was set aside.
  const told = events.filter(({ type }) => type !== "kept").map((event) => narrate(event, state));
  return [company, ...told].filter(Boolean).join(" ");
}
