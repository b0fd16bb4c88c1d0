import { useEffect, useRef, useState, type FormEvent } from "react";
import { FailureNote, useAttempt } from "@/kit/server/useAttempt";
import { lineName, isWorthPoints, type CardRow } from "../../rules/cardRows";
import { t } from "@/kit/i18n";
import type { CardLine, RuleInfo, Rules } from "@/protocol";
import { DiceRow } from "@/kit/scene";
import { Button, Dialog } from "@/kit/ui";
import { valueInWords } from "@/features/houseRules/houseRules";
import { NumberField } from "../NumberField";
import type { Edit } from "../useDraft";
import { editorWords } from "../words";
import * as edits from "./lineEdits";

/** One way in which a sheet may give a line's worth. */
interface Way {
  id: string;
  label: string;
  takesPoints?: boolean;
  /** It settles four, five and six of a kind together. */
  allSizes?: boolean;
  edit(points: number): Edit | Promise<Edit>;
}

interface LineDialogProps {
  line: CardLine | CardRow;
  rows: CardRow[];
  rules: Rules;
  infoOf(name: string): RuleInfo;
  onEdit(edit: Edit): void;
  onClose(): void;
}

export function LineDialog({ line, rows, rules, infoOf, onEdit, onClose }: LineDialogProps) {
  const words = editorWords();
  const { attempt, failure } = useAttempt();
  const setWorth = (worth?: number) =>
    edits.setWorth(line, worth, rows, infoOf("three_ones").choices);
  const ways: Way[] = [
    ...("exceptions" in line ? otherWays(line, rows, rules, infoOf("multiples")) : []),
    { id: "fixed", label: words.ways.fixed, takesPoints: true, edit: setWorth },
  ];
  // Ways such as "points × the face" are stored only as their worths, so none can be shown as
  // ticked later.
  const ownWay = "exceptions" in line && line.exceptions.length > 0 && ways.length > 1;
  const usualWay = line.rule === "multiples" && line.worth ? rules.multiples : "fixed";
  const [chosen, choose] = useState<string | undefined>(ownWay ? undefined : usualWay);
  const [points, setPoints] = useState(usualWay === "fixed" ? line.worth || undefined : undefined);
  const way = ways.find(({ id }) => id === chosen);
  const following = points === line.worth ? [] : edits.followers(line, points ?? 0, rows);
  // Every worth goes in the steps of a rule that is worth points. The server knows the ceiling.
  const { step } = infoOf("full_house");
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => form.current?.querySelector<HTMLElement>(":checked, [inputmode]")?.focus(), []);
  const onCard = "exceptions" in line ? isWorthPoints(line) : line.worth > 0;
  // A line that the house added is forgotten. Any other would then come back, so it is set to 0.
  const isAdded = line.name === "own" && "exceptions" in line;
  const removed = isAdded ? undefined : 0;

  function finish(edit: Edit) {
    onEdit(edit);
    onClose();
  }
  function submit(event: FormEvent) {
    event.preventDefault();
    if (way) void attempt(async () => finish(await way.edit(points ?? 0)));
  }

  return (
    <Dialog title={words.worthTitle} onClose={onClose}>
      <form ref={form} className="stack" onSubmit={submit}>
        <p className="line-shown">
          <DiceRow dice={line.dice} /> <span>{lineName(line)}</span>
        </p>
        {ways.length > 1 && (
          <>
            <WayChoice
              legend={t.app.rules.rule.multiples}
              ways={ways.filter((way) => way.allSizes)}
              {...{ chosen, choose }}
            />
            <WayChoice
              legend={words.thisLine}
              ways={ways.filter((way) => !way.allSizes)}
              {...{ chosen, choose }}
            />
          </>
        )}
        {way?.takesPoints && (
          <label className="rule-row">
            <b>{words.points}</b>
            <NumberField value={points} onChange={setPoints} min={step} step={step} />
          </label>
        )}
        {following.length > 0 && (
          <p className="small-print">{words.follow(following.map(({ worth }) => worth!))}</p>
        )}
        <FailureNote failure={failure} />
        <div className="button-row">
          {onCard && <Button onClick={() => finish(setWorth(removed))}>{words.takeAway}</Button>}
          {line.rule === "lines" && edits.isOwn(line, rules) && !isAdded && (
            <Button onClick={() => finish(setWorth())}>{words.asUsual}</Button>
          )}
          <Button type="submit" variant="brass">
            {words.done}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}

interface WayChoiceProps {
  legend: string;
  ways: Way[];
  chosen?: string;
  choose(id: string): void;
}

function WayChoice({ legend, ways, chosen, choose }: WayChoiceProps) {
  if (ways.length === 0) return null;
  return (
    <fieldset className="line-ways">
      <legend>{legend}</legend>
      {ways.map(({ id, label }) => (
        <label key={id} className="choice line-way">
          <input
            type="radio"
            name="way"
            required
            checked={id === chosen}
            onChange={() => choose(id)}
          />
          <span>{label}</span>
        </label>
      ))}
    </fieldset>
  );
}

function otherWays(row: CardRow, rows: CardRow[], rules: Rules, multiples: RuleInfo): Way[] {
  const { ways } = editorWords();
  if (row.name === "two_triplets") {
    return [{ id: "both", label: ways.both, edit: () => edits.doubleBothTriples(row, rows) }];
  }
  if (row.rule !== "multiples") return [];
  return [
    ...(multiples.choices as string[]).map((id) => ({
      id,
      label: valueInWords("multiples", id),
      allSizes: true,
      edit: () => edits.countMultiples(id, rows, rules),
    })),
    {
      id: "plus",
      label: ways.plus,
      allSizes: true,
      takesPoints: true,
      edit: (n) => edits.addPerDie(n, rows),
    },
    { id: "face", label: ways.face, takesPoints: true, edit: (n) => edits.timesTheFace(row, n) },
  ];
}
