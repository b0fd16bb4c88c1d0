import { useAttempt } from "@/kit/server/useAttempt";
import { useClub, type ClubCommand } from "../club";

/** Sends one command at a time, and tells a `NameBoard` whether the name was taken on. */
export function useAdding() {
  const { act } = useClub();
  const { attempt, failure } = useAttempt();
  async function add(command: ClubCommand): Promise<boolean> {
    let added = false;
    await attempt(() => act(command).then(() => (added = true)));
    return added;
  }
  return { add, failure };
}
