import type { FormEvent } from "react";
import { FailureNote, useAttempt } from "@/kit/server/useAttempt";
import { t } from "@/kit/i18n";
import { player } from "@/kit/net/identity";
import { TEN_TURNS, useBestScore } from "@/games/farkle";
import { Button, Dialog } from "@/kit/ui";
import { openTable } from "@/features/entering/enter";
import { usePassphrase } from "@/features/entering/Passphrase";

export function PlayTenTurns({ name, onClose }: { name: string; onClose(): void }) {
  const { attempt, busy, failure } = useAttempt();
  const { passphrase, field: passphraseField } = usePassphrase(failure);
  const score = useBestScore() ?? 0;
  const words = t.app.door;

  function play(event: FormEvent) {
    event.preventDefault();
    if (name) player.keepName(name);
    const game = { ...TEN_TURNS, rules_name: words.tenTurns };
    // The house must not play a turn of a high score while its player is away.
    const table = { name: name || words.traveller, passphrase, patient: true, ...game };
    void attempt(() => openTable(table, []));
  }

  return (
    <Dialog title={words.tenTurns} onClose={onClose}>
      <form className="stack" onSubmit={play}>
        <p>{words.tenTurnsHow}</p>
        {score > 0 && <b>{words.best(score)}</b>}
        {passphraseField}
        <FailureNote failure={failure} />
        <Button big type="submit" variant="wax" icon="die" aria-disabled={busy}>
          {words.firstThrow}
        </Button>
      </form>
    </Dialog>
  );
}
