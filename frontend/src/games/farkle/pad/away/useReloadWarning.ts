import { useEffect } from "react";
import { opensOffline } from "@/kit/net/serviceWorker";
import { isAway } from "@/kit/net/session";
import { session } from "@/kit/server/connection";
import { keptGames, keptTables } from "../book/kept";

/** Asks before a reload that could not bring the pad back, or not with its `unsent` entries. */
export function useReloadWarning(unsent: boolean): void {
  useEffect(() => {
    function warn(event: BeforeUnloadEvent) {
      const isStored = [keptTables, keptGames].every((shelf) => shelf.storage().holds(shelf.key));
      const stranded = isAway(session.view.get()) && !opensOffline();
      if (stranded || (unsent && !isStored)) event.preventDefault();
    }
    window.addEventListener("beforeunload", warn);
    return () => window.removeEventListener("beforeunload", warn);
  }, [unsent]);
}
