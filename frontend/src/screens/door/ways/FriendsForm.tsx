import { useState, type FormEvent } from "react";
import type { Game } from "@/features/houseRules/game";
import { t } from "@/kit/i18n";
import { navigate } from "@/kit/navigation/router";
import { lastingLink } from "@/kit/net/lastingLink";
import { roomCode } from "@/kit/net/roomCode";
import { Button, Field, useTapGuard } from "@/kit/ui";
import { openTable } from "@/features/entering/enter";
import { invalidIf, NameField } from "@/features/entering/NameField";
import { usePassphrase } from "@/features/entering/Passphrase";
import { mayStillWatch, useJoin } from "@/features/entering/useJoin";

interface FriendsFormProps {
  name: string;
  onName(name: string): void;
  /** For a new table. */
  game?: Game;
}

/** Opens a table, or joins one by its code or link. */
export function FriendsForm({ name, onName, game }: FriendsFormProps) {
  const [code, setCode] = useState("");
  const room = roomCode(code);
  const lasting = lastingLink(code);
  const { join, watch, asVisitor, busy, failure, fail, outcome } = useJoin(room ?? "", name);
  const { passphrase, field: passphraseField } = usePassphrase(failure);
  const guard = useTapGuard(mayStillWatch(failure) ? "watch" : undefined);
  const words = t.app.door;

  const open = () => asVisitor(() => openTable({ name, passphrase, ...game }));
  function joinByCode(event: FormEvent) {
    event.preventDefault();
    if (lasting) navigate(lasting);
    else if (room) join();
    else fail({ code: "no_such_room", text: words.badCode });
  }
  /** Enter, beside the name: whoever has typed a code means that table. */
  function submitName(event: FormEvent) {
    event.preventDefault();
    if (code.trim()) joinByCode(event);
    else open();
  }

  return (
    <>
      <form className="stack" onSubmit={submitName}>
        <NameField name={name} onName={onName} failure={failure} />
        {passphraseField}
        <Button
          big
          type={code.trim() ? "button" : "submit"}
          variant="wax"
          aria-disabled={busy}
          onClick={code.trim() ? open : undefined}
        >
          {words.open}
        </Button>
      </form>
      <form className="field-row" onSubmit={joinByCode}>
        <Field
          label={words.code}
          name="code"
          autoCapitalize="characters"
          autoCorrect="off"
          spellCheck={false}
          enterKeyHint="go"
          value={code}
          onValue={setCode}
          {...invalidIf("no_such_room", failure)}
        />
        <Button type="submit" variant={room || lasting ? "brass" : "wood"} aria-disabled={busy}>
          {words.join}
        </Button>
      </form>
      {outcome}
      {room && mayStillWatch(failure) && (
        <Button variant="brass" icon="eye" autoFocus onClick={() => watch()} {...guard}>
          {words.watch}
        </Button>
      )}
    </>
  );
}
