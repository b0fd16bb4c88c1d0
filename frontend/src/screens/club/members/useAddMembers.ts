import { useAttempt } from "@/kit/server/useAttempt";
import { useClub, type ClubCommand } from "../club";

/** So many of the longest names fit in one message to the server. */
const NAMES_A_FRAME = 50;

/** Sends one command at a time, and tells a `NameBoard` whether the name was taken on. */
export function useAddMembers() {
  const { act } = useClub();
  const { attempt, failure } = useAttempt();
  async function add(...commands: ClubCommand[]): Promise<boolean> {
    let added = false;
    await attempt(async () => {
      for (const command of commands) await act(command);
      added = true;
    });
    return added;
  }
  const addList = (names: string[]) => add(...commandsToAdd(names));
  return { add, addList, failure };
}

export function commandsToAdd(names: string[]): ClubCommand[] {
  const commands: ClubCommand[] = [];
  for (let at = 0; at < names.length; at += NAMES_A_FRAME)
    commands.push({ type: "add_members", names: names.slice(at, at + NAMES_A_FRAME) });
  return commands;
}
