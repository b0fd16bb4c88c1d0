import { knownMe } from "@/features/player/known";
import { refreshProfile } from "@/features/player/me";
import { Store, useStore } from "@/kit/browser/signal";
import { t } from "@/kit/i18n";
import { sendJson } from "@/kit/net/http";
import { player, playerStorage } from "@/kit/net/identity";
import { session } from "@/kit/server/connection";
import { isolate } from "@/kit/ui";
import { notify } from "@/kit/ui/notify";

const welcomeBackCount = new Store(0);

/** Rises whenever this browser is recognised as a known player, so that `App` draws again. */
export function useWelcomeBackCount(): number {
  return useStore(welcomeBackCount);
}

export function welcomeBack(name: string): void {
  // Someone who only keeps the score has tables, but no name by which the door would know them.
  playerStorage().write("came-back", true);
  welcomeBackCount.set(welcomeBackCount.get() + 1);
  if (name) notify({ kind: "offer", text: t.app.door.welcomeBack(isolate(name)) });
}

/** Safari clears what a page has stored, but spares a cookie that the server set. */
export function keepCookie(): void {
  let inCookie = "";
  session.welcomes.listen(({ token, remembered }) => {
    if (remembered) restoreFromProfile().catch(() => undefined);
    if (token === inCookie || player.isGuest()) return;
    // If this fails, the next welcome tries again.
    sendJson("PUT", "api/v1/cookie", token).then(
      () => (inCookie = token),
      () => undefined,
    );
  });
}

async function restoreFromProfile(): Promise<void> {
  await refreshProfile();
  const me = knownMe.get();
  if (!(me?.name || me?.has_profile || me?.tables.length || me?.clubs.length)) return;
  if (me.name) player.keepName(me.name);
  welcomeBack(me.name);
}
