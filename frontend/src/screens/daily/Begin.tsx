import { useState, type FormEvent } from "react";
import { t } from "@/kit/i18n";
import { player } from "@/kit/net/identity";
import { FailureNote, useAttempt } from "@/kit/server/useAttempt";
import { Button } from "@/kit/ui";
import type { Daily } from "@/protocol";
import { soloWords } from "@/features/daily/words";
import { enter, newcomer } from "@/features/entering/enter";
import { NameField } from "@/features/entering/NameField";
import { useTypedName } from "@/features/entering/useTypedName";
import { usePassphrase } from "@/features/entering/Passphrase";

/** Starts the day's game, or returns to it. `onRefused` is for when another device has played. */
export function Begin({ daily, onRefused }: { daily: Daily; onRefused(): unknown }) {
  const words = soloWords();
  const { attempt, busy, failure } = useAttempt();
  const { passphrase, field } = usePassphrase(failure);

  const [isNameless] = useState(!player.name());
  const [name, setName] = useTypedName();

  function play(event: FormEvent) {
    event.preventDefault();
    if (name.trim()) player.keepName(name.trim());
    const who = newcomer(name.trim() || t.app.door.traveller);
    void attempt(() =>
      enter({ type: "create", daily: daily.day, passphrase, ...who }).catch((refusal: unknown) => {
        onRefused();
        throw refusal;
      }),
    );
  }

  return (
    <form className="stack" onSubmit={play}>
      <p className="centred">{words.how}</p>
      {isNameless && !daily.table && <NameField name={name} onName={setName} />}
      {field}
      <FailureNote failure={failure} />
      <Button big type="submit" variant="wax" icon="die" aria-disabled={busy}>
        {daily.table ? words.resume : words.play}
      </Button>
    </form>
  );
}
