import { useEffect } from "react";
import { useStore } from "@/kit/browser/signal";
import { session, useView } from "@/kit/server/connection";
import { onReturn } from "@/kit/browser/visibility";
import { player, playerStorage } from "@/kit/net/identity";
import { ownSeat } from "@/kit/net/state";
import type { Me } from "@/protocol";
import { earlierGames } from "@/features/history/earlierGames";
import { forgetPlayer, knownMe } from "./known";

const SETTLE_MS = 1500;

/** A first-timer has nothing on the server, so their page fetches none of this. */
export function hasBeenHere(): boolean {
  const cameBack = playerStorage().read("came-back", false);
  return Boolean(player.name() || player.lastRoom() || earlierGames().length || cameBack);
}

/** Brings this browser and the profile into line. */
export async function refreshProfile(): Promise<void> {
  const { syncProfile } = await import("./sync");
  await syncProfile();
}

/** For a server that is away, the connection has its own notice, and the next welcome tries again. */
function refreshQuietly(): void {
  refreshProfile().catch(() => undefined);
}

let settling: ReturnType<typeof setTimeout> | undefined;

/** For a change at a table, which takes a moment to reach the profile. */
export function refreshSoon(): void {
  clearTimeout(settling);
  settling = setTimeout(refreshQuietly, SETTLE_MS);
}

/** The player's profile, tables and clubs. Fetched on arrival and on coming back; never on a timer. */
export function useMe(): Me | undefined {
  const { status, me } = useView();
  useEffect(() => session.visit(session.view.get().room), []);
  useEffect(() => {
    if (status !== "online") return;
    refreshQuietly();
    return onReturn(refreshQuietly);
  }, [status, me]);
  return useKnownMe();
}

/** The same, for a part of a screen on which another part does the fetching. */
export function useKnownMe(): Me | undefined {
  const { me } = useView();
  const answer = useStore(knownMe);
  return answer?.player === me ? answer : undefined;
}

/** Gives a profile the browser's name and rules once a game has made it, and obeys a sign-out. */
export function followProfile(): void {
  session.updates.listen(({ state, events }) => {
    const ended = events.some(({ type }) => type === "won");
    if (ended && ownSeat(state, session.view.get().me)) refreshSoon();
  });
  session.welcomes.listen(({ signed_out }) => {
    if (signed_out) {
      forgetPlayer();
      void import("./signedOut").then(({ tellSignedOut }) => tellSignedOut());
    } else if (earlierGames().length) refreshSoon();
  });
}
