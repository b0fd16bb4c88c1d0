import type { Game } from "@/features/houseRules/game";
import { navigate } from "@/kit/navigation/router";
import { send, session, showRefusal } from "@/kit/server/connection";
import { local } from "@/kit/browser/storage";
import { Refused, type Command } from "@/kit/net/link";
import { usualPace } from "@/features/bots/BotPace";
import { freshEntropy } from "@/kit/net/entropy";
import { player } from "@/kit/net/identity";
import type { Update } from "@/protocol";
import { seatOf } from "@/kit/net/state";

/** What every command that asks for a seat says about its sender. */
export function newcomer(name: string) {
  if (!name.trim()) throw new Refused("bad_name", "");
  return { name: name.trim(), crest: player.crest(), entropy: freshEntropy() };
}

/** Only one that the tavern has accepted, so that a mistyped one is not offered again. */
export function rememberPassphrase(accepted?: string): void {
  if (accepted) local.write("passphrase", accepted);
}

/** However a table is opened, it gets the bots' pace that was last chosen in this browser. */
async function askForPlace(command: Command): Promise<Update> {
  if (command.type !== "create") return (await session.request(command)) as Update;
  const laid = (await session.request({ pace: usualPace(), ...command })) as Update;
  rememberPassphrase(command.passphrase);
  return laid;
}

/** Opens, joins, watches or quick-plays, and goes to that table. */
export async function enter(command: Command): Promise<void> {
  const { room } = await askForPlace(command);
  navigate(`r/${room}`);
}

interface NewTable extends Partial<Game> {
  name: string;
  hints?: boolean;
  patient?: boolean;
  passphrase?: string;
}

/**
 * Opens a table. Given `company` to seat, even none, it also starts the game and makes the first
 * throw, unless there are dice to pick first.
 */
export async function openTable(table: NewTable, company?: Command[]): Promise<void> {
  const create: Command = {
    type: "create",
    grows: true,
    ...table,
    ...newcomer(table.name),
  };
  const { room, state: laid } = await askForPlace(create);
  if (!company) return navigate(`r/${room}`);

  try {
    for (const command of company) await send(command);
    if (!("dice_budget" in laid)) await send({ type: "start" });
  } catch (error) {
    // The table stands, so the rest can be put right in its lobby.
    showRefusal(error);
  }
  navigate(`r/${room}`);
  const { state, me } = session.view.get();
  if (state?.waiting_for.includes(seatOf(state, me)?.id ?? "")) {
    send({ type: "roll", step: state.step }).catch(showRefusal);
  }
}
