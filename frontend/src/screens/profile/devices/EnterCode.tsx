import { useState, type FormEvent } from "react";
import { Button, Field, Parchment } from "@/kit/ui";
import { profileWords } from "@/features/player/words";
import { offeredCode } from "@/features/player/offeredCode";

export function EnterCode() {
  const words = profileWords().enter;
  const [typed, setTyped] = useState("");

  function submit(event: FormEvent) {
    event.preventDefault();
    offeredCode.set(typed.trim());
  }

  return (
    <Parchment title={words.title} className="stack">
      <p className="small-print">{words.how}</p>
      <form className="field-row" onSubmit={submit}>
        <Field
          label={words.code}
          required
          autoCapitalize="characters"
          spellCheck={false}
          enterKeyHint="go"
          value={typed}
          onValue={setTyped}
        />
        <Button type="submit">{words.go}</Button>
      </form>
    </Parchment>
  );
}
