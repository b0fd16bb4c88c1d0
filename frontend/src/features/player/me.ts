import { useEffect, useSyncExternalStore } from "react";
import { session, useView } from "@/kit/server/connection";
import { onReturn } from "@/kit/browser/visibility";
import { player } from "@/kit/net/identity";
import type { Me } from "@/protocol";
import { pastGames } from "@/features/history/stored";
import { forgetPlayer, known } from "./known";

const SETTLE_MS = 500;

/** A first-timer has nothing on the server, so their page fetches none of this. */
export function hasBeenHere(): boolean {
  return Boolean(player.name() || player.lastRoom() || pastGames.all().length);
}

/** Brings this browser and the profile into line. With `games`, their list is fetched too. */
export async function refreshProfile({ games = false } = {}): Promise<void> {
  const { syncProfile } = await import("./sync");
  await syncProfile({ games });
}

/** For a server that is away, the connection has its own notice, and the next welcome tries again. */
function refreshQuietly(games = false): void {
  refreshProfile({ games }).catch(() => undefined);
}

/** The player's profile, tables and clubs. Fetched on arrival and on coming back; never on a timer. */
export function useMe({ games = false } = {}): Me | undefined {
  const { status, me } = useView();
  useEffect(() => session.visit(session.view.get().room), []);
  useEffect(() => {
    if (status !== "online") return;
    refreshQuietly(games);
    return onReturn(() => refreshQuietly(games));
  }, [status, me, games]);
  return useKnownMe();
}

/** The same, for a part of a screen on which another part does the fetching. */
export function useKnownMe(): Me | undefined {
  const { me } = useView();
  const answer = useSyncExternalStore(known.subscribe, known.get);
  return answer?.player === me ? answer : undefined;
}

/** Sends the profile each game and drill as it is noted, and obeys a sign-out. */
export function followProfile(): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  function soon() {
    clearTimeout(timer);
    timer = setTimeout(refreshQuietly, SETTLE_MS);
  }
  pastGames.amended.listen(soon);
  session.welcomes.listen(({ signed_out }) => {
    if (signed_out) {
      forgetPlayer();
      void import("./signedOut").then(({ tellSignedOut }) => tellSignedOut());
    } else if (pastGames.unsent().length) soon();
  });
}
