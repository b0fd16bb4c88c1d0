import { Refused, type TableLink } from "./link";

/**
 * Asks now, and again whenever updates have been missed. `latest` is the table's present update.
 * Returns the way to stop.
 */
export function keepRecalling<Answer extends { seq: number }>(
  link: TableLink,
  ask: () => Promise<Answer>,
  take: (answer: Answer, latest: number) => void,
): () => void {
  let latest: number | undefined;
  const recall = () =>
    ask().then(
      (answer) => take(answer, (latest ??= answer.seq)),
      (error: unknown) => {
        // If the server refuses, what was missed is simply not shown.
        if (!(error instanceof Refused)) throw error;
      },
    );
  void recall();
  return link.onUpdate(({ seq }) => {
    if (latest !== undefined && (seq > latest + 1 || seq < latest)) void recall();
    latest = seq;
  });
}
