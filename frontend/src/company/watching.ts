import { useEffect } from "react";
import { session } from "../app/tavern";
import type { Absence, View } from "../net/session";
import { tab } from "../net/storage";

/** The absences that a lost socket alone explains. */
export function isLapse(absence?: Absence): boolean {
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
  const name = state?.watchers?.find(({ id }) => id === me)?.name;
  const present = state !== undefined;
  const [watched, formerName] = tab.read<string[]>("watching", []);
  const returning = watched === room && isLapse(absence);

  useEffect(() => {
    if (name !== undefined) tab.write("watching", [room, name]);
    else if (present || (absence && !isLapse(absence))) stopWatching();
  }, [room, name, present, absence]);

  useEffect(() => {
    if (!returning) return;
    session.request({ type: "watch", room, name: formerName || undefined }).catch(() => {
      stopWatching();
      if (session.view.get().room === room) session.restart(room);
    });
  }, [returning, room, formerName]);

  return returning;
}
