import { navigate } from "@/kit/navigation/router";
import { player } from "@/kit/net/identity";
import { send } from "@/kit/server/connection";

/** Leaves a table whose one game is over, and goes to `page`. */
export async function leaveFinishedTable(page: string): Promise<void> {
  // It can only be refused because we have left already.
  await send({ type: "leave" }).catch(() => undefined);
  player.keepLastRoom("");
  navigate(page, { replace: true });
}
