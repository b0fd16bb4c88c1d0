import { useBell } from "@/features/tournaments/useBell";
import { tournamentWords } from "@/features/tournaments/words";
import { Icon } from "@/kit/ui";
import type { TournamentProps } from "./tournament";

/** The time left, or else how many results are in. */
export function RoundClock({ tournament: { bell_at, tables } }: TournamentProps) {
  const { hasRung, left } = useBell(bell_at);
  const words = tournamentWords();
  const done = words.resultsIn(tables.filter(({ scores }) => scores).length, tables.length);
  return (
    <div className="board round-clock" data-rung={hasRung || undefined}>
      {hasRung && <strong role="alert">{words.bell.rung}</strong>}
      {left && !hasRung && (
        <strong role="timer" aria-label={`${words.bell.left} ${left}`}>
          <Icon name="hourglass" />
          <span>{left}</span>
        </strong>
      )}
      <p>{hasRung ? words.bell.finish : done}</p>
    </div>
  );
}
