import { useEffect } from "react";
import { session } from "@/kit/server/connection";
import { tab } from "@/kit/browser/storage";
import type { Absence, View } from "@/kit/net/session";
import { nameOfWatcher } from "@/kit/net/state";

/** Whether a lost socket alone could explain why we are not at the table. */
export function isOnlyDisconnected(absence?: Absence): boolean {
  return absence === "stranger" || absence === "unseated";
}

export function stopWatching(): void {
  tab.write("watching", []);
}

/**
 * A watcher's place goes with their socket, so this tab asks for it again after a reload or a
 * reconnection. True while it does.
 */
export function useWatching(room: string, { me, state, absence }: View): boolean {
  const watcher = state?.watchers?.find(({ id }) => id === me);
  const claims = watcher?.claims ?? "";
  const name = state && watcher && nameOfWatcher(state, watcher);
  const present = state !== undefined;
  const [watched, formerName, claimed] = tab.read<string[]>("watching", []);
  const returning = watched === room && isOnlyDisconnected(absence);

  useEffect(() => {
    if (name !== undefined) tab.write("watching", [room, name, claims]);
    else if (present || (absence && !isOnlyDisconnected(absence))) stopWatching();
  }, [room, name, claims, present, absence]);

  useEffect(() => {
    if (!returning) return;
    const claim = claimed ? true : undefined;
    session.request({ type: "watch", room, name: formerName || undefined, claim }).catch(() => {
      stopWatching();
      if (session.view.get().room === room) session.restart(room);
    });
  }, [returning, room, formerName, claimed]);

  return returning;
}
