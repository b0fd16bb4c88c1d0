import { useEffect, useId, useRef, type FormEvent, type ReactNode } from "react";
import { useRules } from "@/features/houseRules/useRules";
import { presetName } from "@/features/houseRules/game";
import { hasChanges } from "@/features/houseRules/houseRules";
import { RuleChanges } from "@/features/houseRules/RuleChanges";
import { DieFace } from "@/kit/scene";
import { FACES, MOST_SEATS } from "@/kit/net/state";
import { Button, Field, Parchment } from "@/kit/ui";
import { reviewWords } from "@/features/backRoom/words";
import { JOKER } from "@/kit/scene/emblems/faces";
import { DiePicture, diceWords, padded, thrown, useCatalogue } from "@/games/farkle/loadout";
import {
  canShow,
  type Draft,
  facesIn,
  handIn,
  loadoutsIn,
  markOf,
  nameAt,
} from "@/games/farkle/study";
import { PRESETS } from "@/games/farkle";
import { HandFields, LoadoutFields } from "./LoadedFields";

interface NumberFieldProps {
  label: string;
  value: string;
  onChange(value: string): void;
  /** A phone's number pad has no minus sign. */
  signed?: boolean;
  describedBy?: string;
}

function NumberField({ label, value, onChange, signed, describedBy }: NumberFieldProps) {
  return (
    <Field
      label={label}
      inputMode={signed ? "text" : "numeric"}

      maxLength={20}
      value={value}
      aria-describedby={describedBy}
      onValue={onChange}
    />
  );
}

interface FormProps {
  draft: Draft;
  refusal?: ReactNode;
  onChange(draft: Draft): void;
  onAsk(): void;
}

export function PositionForm({ draft, refusal, onChange, onAsk }: FormProps) {
  const words = reviewWords().practice;
  const help = useId();
  const presets: string[] = [...PRESETS];
  const known = presets.includes(draft.preset);
  const rules = useRules(known ? draft.preset : "sprint", draft.rules);
  const { scores, farkles } = draft;
  const penalty = Boolean(rules?.farkle_penalty);
  const faces = facesIn(draft.dice).map(markOf);
  const [mine] = loadoutsIn(draft) ?? [];
  // What a charm can do depends on the faces, so a number of dice left is not enough.
  const needsThrow = mine && draft.charms[0];
  const catalogue = useCatalogue(Boolean(mine));
  const jokerDie = mine?.find((kind) => canShow(kind, JOKER));
  const most = rules?.dice ?? 6;
  const set = (change: Partial<Draft>) => onChange({ ...draft, ...change });
  const setDice = (dice: string) => set({ dice, diceLeft: "" });
  const replaced = (list: string[], place: number, value: string) =>
    scores.map((_, each) => (each === place ? value : (list[each] ?? "")));
  const byTheBook = (preset: string) =>
    set({ preset, rules: undefined, farkles: [], offerPoints: "", offerDice: "" });

  // A game of five dice has no room for the last game's sixth. Its rules arrive after the choice.
  const justChosen = useRef(false);
  useEffect(() => {
    if (!justChosen.current || !rules) return;
    justChosen.current = false;
    if (faces.length > most) setDice(faces.slice(0, most).join(" "));
  });
  function choosePreset(preset: string) {
    justChosen.current = true;
    byTheBook(preset);
  }

  /** A turn's first throw is of all the dice, and a later one of as many as are shown. */
  function throwDice() {
    const later = /[1-9]/.test(draft.points) && (faces.length || Number(draft.diceLeft));
    const kinds = padded((later ? handIn(draft) : mine) ?? [], Math.min(later || most, most));
    const dice = kinds.map((kind) => markOf(thrown(kind, catalogue))).join(" ");
    set({ dice, diceLeft: "", kinds });
  }
  /** A tap on a full throw begins a new one. */
  const addDie = (face: number) =>
    setDice(`${faces.length < most ? draft.dice : ""} ${markOf(face)}`.trim());
  function submit(event: FormEvent) {
    event.preventDefault();
    // A picker's dialogs lie within this form, and have forms of their own.
    if (event.target === event.currentTarget) onAsk();
  }

  return (
    <Parchment title={words.setUp} className="position-form">
      <form className="stack" onSubmit={submit}>
        <div className="position-fields">
          <label className="field">
            <span>{words.preset}</span>
            <select value={draft.preset} onChange={(event) => choosePreset(event.target.value)}>
              {(known ? presets : [draft.preset, ...presets]).map((preset) => (
                <option key={preset} value={preset}>
                  {presetName(preset)}
                </option>
              ))}
            </select>
          </label>
          <NumberField
            label={words.points}
            value={draft.points}
            onChange={(points) => set({ points })}
          />
          {scores.map((score, place) => [
            <NumberField
              key="score"
              label={words.score(nameAt(place))}
              value={score}
              signed={penalty}
              onChange={(value) => set({ scores: replaced(scores, place, value) })}
            />,
            penalty && (
              <NumberField
                key="farkles"
                label={words.farkles(nameAt(place))}
                value={farkles[place] ?? ""}
                onChange={(value) => set({ farkles: replaced(farkles, place, value) })}
              />
            ),
          ])}
          {rules?.piggyback &&
            (["offerPoints", "offerDice"] as const).map((name) => (
              <NumberField
                key={name}
                label={words[name]}
                value={draft[name]}
                onChange={(value) => set({ [name]: value })}
              />
            ))}
        </div>
        <div className="button-row">
          <Button
            icon="plus"
            aria-disabled={scores.length >= MOST_SEATS}
            onClick={() => scores.length < MOST_SEATS && set({ scores: [...scores, "0"] })}
          >
            {words.addRival}
          </Button>
          <Button
            icon="minus"
            aria-disabled={scores.length <= 2}
            onClick={() => scores.length > 2 && set({ scores: scores.slice(0, -1) })}
          >
            {words.dropRival}
          </Button>
        </div>
        {hasChanges(draft) && (
          <div>
            <RuleChanges changes={draft.rules} />
            <Button variant="quiet" onClick={() => byTheBook(draft.preset)}>
              {words.bookRules}
            </Button>
          </div>
        )}
        <LoadoutFields {...{ draft, set }} />
        <NumberField label={words.dice} value={draft.dice} describedBy={help} onChange={setDice} />
        <div className="position-faces">
          {FACES.map((face) => (
            <button
              key={face}
              type="button"
              aria-label={words.addDie(face)}
              onClick={() => addDie(face)}
            >
              <DieFace face={face} size="36px" />
            </button>
          ))}
          {jokerDie && (
            <button
              type="button"
              aria-label={diceWords().practice.addJoker}
              onClick={() => addDie(JOKER)}
            >
              <DiePicture silent kind={jokerDie} size="36px" />
            </button>
          )}
        </div>
        <p id={help} className="small-print">
          {words.diceHelp}
        </p>
        <div className="button-row">
          <Button icon="die" onClick={throwDice}>
            {words.random}
          </Button>
          <Button icon="close" onClick={() => setDice("")}>
            {words.clear}
          </Button>
        </div>
        {(draft.diceLeft || !needsThrow) && (
          <NumberField
            label={words.diceLeft}
            value={draft.diceLeft}
            onChange={(diceLeft) => set({ diceLeft, dice: "" })}
          />
        )}
        <HandFields {...{ draft, set }} />
        {refusal}
        <Button type="submit" variant="brass" big icon="hint">
          {words.ask}
        </Button>
      </form>
    </Parchment>
  );
}
