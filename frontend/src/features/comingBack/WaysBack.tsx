import { useState, type FormEvent } from "react";
import { askAsMe } from "@/features/player/ask";
import { signInOffer } from "@/features/player/signInOffer";
import { t } from "@/kit/i18n";
import { FailureNote, useAttempt } from "@/kit/server/useAttempt";
import { Button, Field, NAME_LENGTH } from "@/kit/ui";
import { askIsThatYou, knocked } from "./question";
import { comingBackWords } from "./words";
import "./comingBack.css";

/** For a device that the tavern doesn't know: ask the innkeeper, or show a key or a code. */
export function WaysBack({ name: suggested }: { name: string }) {
  const words = comingBackWords();
  const [name, setName] = useState(suggested);
  const [secret, setSecret] = useState("");
  const { attempt, busy, failure } = useAttempt();

  function knock(event: FormEvent) {
    event.preventDefault();
    void attempt(async () => {
      await askAsMe("PUT", "/knock", { name });
      knocked.set(true);
      askIsThatYou(name);
    });
  }
  function showSecret(event: FormEvent) {
    event.preventDefault();
    signInOffer.set({ secret: secret.trim(), by: "typing" });
  }

  return (
    <div className="stack ways-back">
      <form className="stack" onSubmit={knock}>
        <p className="small-print">{words.knock.about}</p>
        <Field
          label={t.app.door.name}
          most={NAME_LENGTH}
          autoComplete="nickname"
          value={name}
          onValue={setName}
        />
        <FailureNote failure={failure} />
        <Button type="submit" variant="brass" icon="door" aria-disabled={busy}>
          {words.knock.ask}
        </Button>
      </form>
      <form className="stack" onSubmit={showSecret}>
        <div className="field-row">
          <Field
            label={words.secret.label}
            required
            autoCapitalize="none"
            autoCorrect="off"
            spellCheck={false}
            enterKeyHint="go"
            value={secret}
            onValue={setSecret}
          />
          <Button type="submit">{words.secret.go}</Button>
        </div>
        <p className="small-print">{words.secret.about}</p>
      </form>
    </div>
  );
}
