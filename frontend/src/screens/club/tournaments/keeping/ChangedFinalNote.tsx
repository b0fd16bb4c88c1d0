import { tournamentWords } from "@/features/tournaments/words";
import { listOf } from "@/kit/i18n/format";
import type { ChangedFinal } from "@/protocol";
import { ErrorNote, isolate, Words } from "@/kit/ui";

export function ChangedFinalNote({ missed, in_place_of }: ChangedFinal) {
  const names = (people: string[]) => listOf(people.map(isolate));
  return (
    <ErrorNote>
      <Words>{tournamentWords().keeper.changedFinal(names(missed), names(in_place_of))}</Words>
    </ErrorNote>
  );
}
