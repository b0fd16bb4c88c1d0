import { useState } from "react";
import { BotPace } from "@/features/bots/BotPace";
import { kindOf } from "@/games";
import { t } from "@/kit/i18n";
import type { Command, TableProps } from "@/kit/net/link";
import { send } from "@/kit/server/connection";
import { explain } from "@/kit/server/refusals";
import { Dialog, ErrorNote } from "@/kit/ui";
import { HostsSeats } from "../seats/HostsSeats";
import { TableSettings } from "../TableSettings";

/** What most tables leave as it is. */
export default function SettingsDialog({ link, state, onClose }: TableProps & { onClose(): void }) {
  const [refusal, setRefusal] = useState("");
  const { SmallPrint } = kindOf(state);
  function act(command: Command) {
    setRefusal("");
    send(command).catch((error) => setRefusal(explain(error)));
  }
  const control = { me: link.me, state, act };
  return (
    <Dialog title={t.app.lobby.settings} onClose={onClose}>
      <div className="stack">
        <BotPace {...control} />
        <TableSettings {...control} />
        <ErrorNote>{refusal}</ErrorNote>
        {state.host === link.me && <HostsSeats state={state} />}
        {SmallPrint && <SmallPrint link={link} state={state} />}
      </div>
    </Dialog>
  );
}
