// Every page loads this file. The rest of the pad is fetched when needed.
import { Suspense } from "react";
import { lazyPart } from "@/kit/ui/lazyPart";
import { hasBeenHere } from "@/features/player/me";
import { local } from "@/kit/browser/storage";
import { route } from "@/kit/navigation/router";
import { isMetered } from "@/kit/net/address";
import { session, useView } from "@/kit/server/connection";
import { keptGames, keptTables, useKept } from "./book/kept";

export const fetchPad = () => import("./screens");

export const ScoreBookView = lazyPart(async () => ({ default: (await fetchPad()).ScoreBookView }));
export const KeepScore = lazyPart(async () => ({ default: (await fetchPad()).KeepScore }));
export const GameAlone = lazyPart(async () => ({ default: (await fetchPad()).GameAlone }));
const Unsent = lazyPart(async () => ({ default: (await fetchPad()).Unsent }));

function hasKept(): boolean {
  return Object.keys({ ...keptTables.all(), ...keptGames.all() }).length > 0;
}

export function OnlyOnThisPhone() {
  return <Suspense>{hasKept() && <Unsent />}</Suspense>;
}

/**
 * Fetches the pad for offline use: for anyone who has kept score, and for a returning visitor
 * unless requests are metered.
 */
export function followPad(): void {
  const returns = hasBeenHere() && route.get().page === "door" && !isMetered();
  function tend() {
    const getsReady = returns || local.read("keeps-score", false);
    if (session.view.get().status !== "online" || !(getsReady || hasKept())) return;
    fetchPad().then(
      (pad) => {
        pad.sendWhatWaits();
        if (getsReady) pad.prepareForOffline();
      },
      // The next welcome tries again.
      () => undefined,
    );
  }
  // A welcome is told just before the page counts as online.
  session.welcomes.listen(() => queueMicrotask(tend));
}

/** The table as it was kept, while the tavern has none to show or lacks this device's entries. */
export function useKeptTable(room: string) {
  const { state, absence } = useView();
  const kept = useKept(keptTables)[room];
  if (!kept?.unsent.length) return state || absence ? undefined : kept;
  return state?.real_dice && state.game === kept.state.game && !kept.refused ? undefined : kept;
}
