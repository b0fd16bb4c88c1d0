import { useState, type FormEvent } from "react";
import { gameName } from "@/features/houseRules/houseRules";
import { t } from "@/kit/i18n";
import { LanguageSwitch } from "@/kit/i18n/language";
import { PageLink } from "@/kit/navigation/PageLink";
import { navigate } from "@/kit/navigation/router";
import type { TableProps } from "@/kit/net/link";
import { hasChairLeft, inPlay } from "@/kit/net/state";
import { ConfirmDialog } from "@/kit/server/ConfirmDialog";
import { FailureNote, useAttempt } from "@/kit/server/useAttempt";
import { Button, Dialog, Field, Icon, NAME_LENGTH } from "@/kit/ui";
import type { FarkleState } from "@/protocol";
import { keptGames } from "../book/kept";
import { awayWords } from "../words";

export function AloneMenu({ link, state, onClose }: TableProps<FarkleState> & { onClose(): void }) {
  const words = awayWords().menu;
  const { attempt, failure } = useAttempt();
  const [name, setName] = useState("");
  const [dropping, setDropping] = useState(false);
  const takesLatecomer =
    inPlay(state) && hasChairLeft(state) && !(state.last_round ?? state.overtimes);

  function seat(event: FormEvent) {
    event.preventDefault();
    const command = { type: "add_seat", name: name.trim() } as const;
    if (command.name) void attempt(() => link.send(command, { quietly: true }).then(onClose));
  }
  async function drop() {
    navigate("", { replace: true });
    keptGames.change(link.room, () => undefined);
  }
  return (
    <Dialog title={gameName(state)} onClose={onClose}>
      <div className="stack">
        <p>{words.about}</p>
        {takesLatecomer && (
          <form className="field-row" onSubmit={seat}>
            <Field label={words.latecomer} most={NAME_LENGTH} value={name} onValue={setName} />
            <Button type="submit">{words.seat}</Button>
          </form>
        )}
        <FailureNote failure={failure} />
        <PageLink to="" className="button">
          <Icon name="door" />
          <span>{t.app.frontDoor}</span>
        </PageLink>
        <LanguageSwitch />
        <Button variant="quiet" onClick={() => setDropping(true)}>
          {words.drop}
        </Button>
      </div>
      {dropping && (
        <ConfirmDialog
          final
          title={words.drop}
          action={words.dropYes}
          onAct={drop}
          onClose={() => setDropping(false)}
        >
          <p>{words.dropSure}</p>
        </ConfirmDialog>
      )}
    </Dialog>
  );
}
