import { Field } from "@/kit/ui";
import type { UNNAMED } from "@/features/houseRules/houseRules";
import { editorWords } from "./words";

type Named = typeof UNNAMED;

export function NameAndNote({ named, onChange }: { named: Named; onChange(named: Named): void }) {
  const words = editorWords();
  return (
    <>
      <Field
        label={words.name}
        placeholder={words.nameHint}
        value={named.rules_name}
        onValue={(typed) => onChange({ ...named, rules_name: typed })}
      />
      <label className="field">
        <span>{words.note}</span>
        <textarea
          dir="auto"
          rows={2}
          placeholder={words.noteHint}
          value={named.rules_note}
          onChange={({ target }) => onChange({ ...named, rules_note: target.value })}
        />
      </label>
      <p className="small-print">{words.remembered}</p>
    </>
  );
}
