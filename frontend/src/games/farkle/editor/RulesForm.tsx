import { useEffect, useMemo, useState, type FormEvent } from "react";
import type { Game } from "@/features/houseRules/game";
import { cardRows } from "../rules/cardRows";
import { RulesLink } from "@/features/invite/RulesLink";
import { askRulebook, useRules } from "@/features/houseRules/useRules";
import { explain } from "@/kit/server/refusals";
import { t } from "@/kit/i18n";
import type { CardLine, RuleInfo, Rules } from "@/protocol";
import { Button, ErrorNote } from "@/kit/ui";
import { toQuery, UNNAMED, type RuleName } from "@/features/houseRules/houseRules";
import { AskToReplace } from "./AskToReplace";
import { asOneOff, saveToProfile, overwrittenBy, withSavedOrder } from "./saving";
import { questions, rarerRules } from "./layout";
import { AddLine } from "./lines/AddLine";
import { EditableCard } from "./lines/EditableCard";
import { LineDialog } from "./lines/LineDialog";
import { NameAndNote } from "./NameAndNote";
import { RuleRow } from "./RuleRow";
import { StartFrom } from "./StartFrom";
import { useDraft } from "./useDraft";
import { editorWords } from "./words";

export interface EditorProps {
  game: Game;
  /**
   * Gets rules that the server accepts and, for a one-off, the saved set that it departs from. If
   * it rejects, the editor stays open and says why.
   */
  onSave(game: Game, oneOffOf?: Game): unknown;
  onClose(): void;
}

interface FormProps extends EditorProps {
  infos: RuleInfo[];
  onUnsaved(unsaved: boolean): void;
}

const namesOf = ({ rules_name = "", rules_note = "" }: Game) => ({ rules_name, rules_note });

/** Every rule as a question, a line of the scoring card or a row in a fold, and the way to save. */
export function RulesForm({ game, infos, onSave, onUnsaved, onClose }: FormProps) {
  const { question, rulebook, error, asking, orderEdited, edit, startFrom, load, reset } = useDraft(
    game,
    infos,
  );
  const [named, setNamed] = useState(namesOf(game));
  const trimmed = { rules_name: named.rules_name.trim(), rules_note: named.rules_note.trim() };
  const [clash, setClash] = useState<Game>();
  const [open, setOpen] = useState<CardLine | "add">();
  const [saving, setSaving] = useState<{ of: object; error?: unknown }>();
  const book = useRules(question.preset);
  const rows = useMemo(() => cardRows(rulebook?.card ?? []), [rulebook]);
  const words = editorWords();
  const infoOf = (name: string) => infos.find((info) => info.name === name)!;
  const defaults = Object.fromEntries(infos.map((info) => [info.name, info.default]));
  const usual = { ...defaults, ...book } as Required<Rules>;
  const rules = { ...usual, ...question.rules };
  const busy = Boolean(saving && !saving.error);
  const problem = (saving?.of === question && saving.error) || error;

  const draft =
    toQuery({ preset: question.preset, rules, ...named }) + JSON.stringify(question.lines);
  const opened = toQuery({ ...game, rules: { ...usual, ...game.rules } }) + "[]";
  useEffect(() => void onUnsaved(draft !== opened));

  async function save(answer?: "once" | "replace") {
    if (busy) return;
    setClash(undefined);
    setSaving({ of: question });
    try {
      const { changes } = await askRulebook(question);
      const played = { preset: question.preset, rules: changes, ...trimmed };
      const kept = orderEdited ? played : withSavedOrder(played);
      const lost = overwrittenBy(kept);
      if (lost && !answer) {
        setSaving(undefined);
        return setClash(lost);
      }
      if (answer === "once") await onSave(asOneOff(played), lost);
      else {
        await onSave(played);
        saveToProfile(kept);
      }
      onClose();
    } catch (error) {
      setSaving({ of: question, error });
    }
  }
  function submit(event: FormEvent) {
    event.preventDefault();
    void save();
  }
  function openSaved(saved: Game) {
    load(saved);
    setNamed(namesOf(saved));
  }
  function startAfresh() {
    reset();
    setNamed(UNNAMED);
  }
  const row = (name: RuleName) => (
    <RuleRow
      key={name}
      info={infoOf(name)}
      usual={usual[name]}
      value={rules[name]}
      onChange={(value) => edit({ rules: { [name]: value } })}
    />
  );

  return (
    <>
      <form className="stack" onSubmit={submit}>
        <div className="rule-columns">
          <fieldset>
            <legend className="ruled-heading">{words.questions}</legend>
            <StartFrom preset={question.preset} onPreset={startFrom} onSaved={openSaved} />
            {questions(rules).map(row)}
          </fieldset>
          <EditableCard
            rows={rows}
            stale={asking}
            onChoose={setOpen}
            onAdd={() => setOpen("add")}
          />
          <div className="stack">
            <fieldset>
              <legend className="ruled-heading">{words.rarer}</legend>
              {Object.entries(rarerRules(rules)).map(([group, names]) => (
                <details key={group} className="fold">
                  <summary>
                    <span>{words.groups[group as keyof typeof words.groups]}</span>{" "}
                    <small className="rule-remark">
                      {names
                        .filter((name) => rules[name] !== usual[name])
                        .map((name) => t.app.rules.rule[name])
                        .join(" · ")}
                    </small>
                  </summary>
                  {names.map(row)}
                </details>
              ))}
            </fieldset>
            <NameAndNote named={named} onChange={setNamed} />
            {rulebook && !error && (
              <RulesLink game={{ preset: question.preset, rules: rulebook.changes, ...trimmed }} />
            )}
          </div>
        </div>
        <div className="rule-footer stack">
          {Boolean(problem) && <ErrorNote>{explain(problem)}</ErrorNote>}
          <div className="button-row">
            <Button onClick={startAfresh}>{words.reset}</Button>
            <Button type="submit" variant="brass" aria-disabled={busy}>
              {words.save}
            </Button>
          </div>
        </div>
      </form>
      {clash && <AskToReplace saved={clash} onAnswer={save} onClose={() => setClash(undefined)} />}
      {open === "add" && (
        <AddLine
          {...{ rows }}
          mostDice={rules.dice}
          onChoose={setOpen}
          onClose={() => setOpen(undefined)}
        />
      )}
      {typeof open === "object" && rulebook && (
        <LineDialog
          line={open}
          rules={rulebook.rules}
          {...{ rows, infoOf }}
          onEdit={edit}
          onClose={() => setOpen(undefined)}
        />
      )}
    </>
  );
}
