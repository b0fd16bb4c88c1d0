import type { Fixture } from "@/protocol";
import { tournamentWords } from "./words";

/** As in "Round 2 · Table 5". */
export function placeOf({ final, round, table }: Fixture): string {
  const words = tournamentWords();
  return final ? words.final : `${words.round(round)} · ${words.table(table)}`;
}
