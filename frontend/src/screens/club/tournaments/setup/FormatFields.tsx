import { tournamentWords } from "@/features/tournaments/words";
import type { TournamentView } from "@/protocol";

type Format = Pick<
  TournamentView,
  "rounds" | "table_size" | "real_dice" | "rank_by" | "final" | "round_seconds"
>;

export const USUAL_FORMAT: Format = {
  rounds: 3,
  table_size: 4,
  real_dice: true,
  rank_by: "points",
  final: 4,
  round_seconds: 15 * 60,
};
const MINUTES = [5, 10, 15, 20, 25, 30, 45, 60];

function upTo(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, at) => first + at);
}

interface FormatFieldsProps {
  format: Format;
  hasLoadedDice: boolean;
  onFormat(format: Format): void;
}

export function FormatFields({ format, hasLoadedDice, onFormat }: FormatFieldsProps) {
  const { setup: words, standings } = tournamentWords();
  function choice<Key extends keyof Format>(
    key: Key,
    label: string,
    values: Format[Key][],
    say: (value: Format[Key]) => string = String,
  ) {
    return (
      <label className="field">
        <span>{label}</span>
        <select
          value={values.indexOf(format[key])}
          onChange={({ target }) => onFormat({ ...format, [key]: values[Number(target.value)] })}
        >
          {values.map((value, at) => (
            <option key={at} value={at}>
              {say(value)}
            </option>
          ))}
        </select>
      </label>
    );
  }
  const lengths = [undefined, ...MINUTES.map((minutes) => minutes * 60)];
  return (
    <div className="format-fields">
      {choice("rounds", words.rounds, upTo(1, 20))}
      {choice("table_size", words.tableSize, upTo(2, 12))}
      {choice("real_dice", words.dice, hasLoadedDice ? [false] : [true, false], (real) =>
        real ? words.realDice : words.serversDice,
      )}
      {choice("rank_by", words.rankBy, ["points", "wins"], (figure) => standings[figure])}
      {choice("final", words.final, [0, ...upTo(2, 12)], (count) =>
        count ? words.best(count) : words.noFinal,
      )}
      {choice("round_seconds", words.length, lengths, (seconds) =>
        seconds ? words.minutes(seconds / 60) : words.byHand,
      )}
    </div>
  );
}
