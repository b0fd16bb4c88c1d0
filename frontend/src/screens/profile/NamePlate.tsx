import { useState, type FormEvent } from "react";
import { FailureNote, useAttempt } from "@/kit/server/useAttempt";
import { CrestChoice } from "@/features/entering/CrestChoice";
import { t } from "@/kit/i18n";
import type { Me, ProfileChanges } from "@/protocol";
import { Button, Field, Name, NAME_LENGTH, Parchment } from "@/kit/ui";
import { askAsMe } from "@/features/player/ask";
import { refreshProfile } from "@/features/player/me";
import { profileWords } from "@/features/player/words";

export function NamePlate({ me }: { me: Me }) {
  const words = profileWords();
  const [typed, setTyped] = useState<string>();
  const [saved, setSaved] = useState(false);
  const { attempt, failure } = useAttempt();

  function save(changes: ProfileChanges) {
    setSaved(false);
    void attempt(async () => {
      await askAsMe("PATCH", "", changes);
      await refreshProfile();
      if ("name" in changes) setTyped(undefined);
      setSaved(true);
    });
  }

  function submit(event: FormEvent) {
    event.preventDefault();
    save({ name: typed ?? me.name });
  }

  return (
    <Parchment nailed title={me.name ? <Name>{me.name}</Name> : words.title} className="stack">
      <form className="field-row" onSubmit={submit}>
        <CrestChoice
          label={t.app.people.chooseCrest}
          crest={me.crest ?? 0}
          onChoose={(crest) => save({ name: me.name || undefined, crest })}
        />
        <Field
          label={t.app.door.name}
          most={NAME_LENGTH}
          autoComplete="nickname"
          value={typed ?? me.name}
          aria-invalid={failure?.code === "bad_name" || undefined}
          onValue={setTyped}
        />
        <Button type="submit">{words.save}</Button>
      </form>
      <FailureNote failure={failure} />
      <p role="status" className={saved && typed === undefined ? "small-print" : "sr-only"}>
        {saved && words.saved}
      </p>
    </Parchment>
  );
}
