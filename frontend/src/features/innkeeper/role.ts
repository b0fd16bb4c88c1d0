import { Store, useStore } from "@/kit/browser/signal";
import { tab } from "@/kit/browser/storage";
import { route } from "@/kit/navigation/router";
import { sendJson } from "@/kit/net/http";
import { player } from "@/kit/net/identity";
import { Refused } from "@/kit/net/link";
import { session } from "@/kit/server/connection";

/** `bad link`: a guest, who has just opened a link that no longer works. */
type Role = "unknown" | "guest" | "bad link" | "innkeeper";

const role = new Store<Role>("unknown");

export function useRole(): Role {
  return useStore(role);
}

/** A route under /api/v1/innkeeper. */
export function askAsInnkeeper<Answer>(method: string, path: string, body?: unknown) {
  return sendJson<Answer>(method, `api/v1/innkeeper${path}`, player.token(), body);
}

export async function stepDown(): Promise<void> {
  await askAsInnkeeper("DELETE", "");
  role.set("guest");
}

/** Learns from each welcome whether this browser is the host's, and spends a link that makes it so. */
export function followRole(): void {
  takeFromAddress();
  route.subscribe(takeFromAddress);
  session.welcomes.listen(({ innkeeper }) => {
    if (tab.read("innkeeper-code", "")) void spendCode();
    else if (innkeeper || role.get() !== "bad link") role.set(innkeeper ? "innkeeper" : "guest");
  });
}

/**
 * Removes the code from the address at once, since the host may next copy that address for guests.
 */
function takeFromAddress(): void {
  const code = new URLSearchParams(location.hash.slice(1)).get("innkeeper");
  if (!code) return;
  history.replaceState(history.state, "", location.pathname + location.search);
  tab.write("innkeeper-code", code);
  if (session.view.get().status === "online") void spendCode();
}

async function spendCode(): Promise<void> {
  try {
    await askAsInnkeeper("PUT", "", { code: tab.read("innkeeper-code", "") });
    role.set("innkeeper");
  } catch (error) {
    // For any other fault the code is kept, and the next welcome tries again.
    if (!(error instanceof Refused && error.code === "bad_code")) return;
    role.set("bad link");
  }
  tab.write("innkeeper-code", "");
}
