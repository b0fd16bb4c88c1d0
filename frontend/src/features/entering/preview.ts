import { Store, useStore } from "@/kit/browser/signal";
import { getJson } from "@/kit/net/http";
import { player } from "@/kit/net/identity";
import { Refused } from "@/kit/net/link";
import type { TablePreview } from "@/protocol";

/** `unknown`: the server would not say, which keeps nobody from trying the door. */
export type Preview = TablePreview | "gone" | "unknown";

/** What this player would find at `room`. */
export function askPreview(room: string): Promise<Preview> {
  return getJson<Preview>(`api/v1/tables/${room}`, player.token()).catch((error): Preview =>
    error instanceof Refused && error.code === "no_such_room" ? "gone" : "unknown",
  );
}

const firstLook = new Store<TablePreview | "awaited" | undefined>(undefined);

/** One request can show the door, where a socket needs three round trips to its welcome. */
export async function takeFirstLook(room: string): Promise<void> {
  firstLook.set("awaited");
  const preview = await askPreview(room);
  if (firstLook.get() && typeof preview === "object") firstLook.set(preview);
}

/** Once the player has been at the table, or anywhere else, it is out of date. */
export function forgetFirstLook(): void {
  if (firstLook.get()) firstLook.set(undefined);
}

/** The table whose link opened the page, as it was then. */
export function useFirstLook(): TablePreview | undefined {
  const look = useStore(firstLook);
  return look === "awaited" ? undefined : look;
}
