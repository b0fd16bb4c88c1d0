import { Field, useLimit } from "@/kit/ui";
import { RULES_NAME_LENGTH, type UNNAMED } from "@/features/houseRules/houseRules";
import { editorWords } from "./words";

const NOTE_LENGTH = 400;

type Named = typeof UNNAMED;

export function NameAndNote({ named, onChange }: { named: Named; onChange(named: Named): void }) {
  const words = editorWords();
  const note = useLimit<HTMLTextAreaElement>(named.rules_note, NOTE_LENGTH);
  return (
    <>
      <Field
        label={words.name}
        placeholder={words.nameHint}
        most={RULES_NAME_LENGTH}
        value={named.rules_name}
        onValue={(typed) => onChange({ ...named, rules_name: typed })}
      />
      <label className="field">
        <span>{words.note}</span>
        <textarea
          dir="auto"
          rows={2}
          {...note.control}
          placeholder={words.noteHint}
          value={named.rules_note}
          onChange={({ target }) => onChange({ ...named, rules_note: target.value })}
        />
        {note.remark}
      </label>
      <p className="small-print">{words.remembered}</p>
    </>
  );
}
