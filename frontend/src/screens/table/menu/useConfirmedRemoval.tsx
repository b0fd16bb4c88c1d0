import { useState } from "react";
import { t } from "@/kit/i18n";
import { Refused, type Command } from "@/kit/net/link";
import { ConfirmDialog } from "@/kit/server/ConfirmDialog";
import { send } from "@/kit/server/connection";
import type { State } from "@/protocol";

/** Sends a command. At a real-dice table, a removal that would end the game is `asking` first. */
export function useConfirmedRemoval(state: State) {
  const [held, hold] = useState<Command>();
  async function sendOrAsk(command: Command) {
    if (command.type !== "remove" || !state.real_dice) return send(command);
    try {
      await send({ ...command, ask_first: true });
    } catch (error) {
      if (error instanceof Refused && error.code === "would_end") hold(command);
      else throw error;
    }
  }
  const asking = held && (
    <ConfirmDialog
      final
      title={t.app.refusal.would_end}
      action={t.app.people.removeYes}
      onAct={() => send(held)}
      onClose={() => hold(undefined)}
    />
  );
  return { sendOrAsk, asking };
}
