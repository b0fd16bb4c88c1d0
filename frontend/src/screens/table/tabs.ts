import { useEffect } from "react";
import { notify } from "@/kit/ui/notify";
import { session } from "@/kit/server/connection";
import { t } from "@/kit/i18n";
import type { TableLink } from "@/kit/net/link";
import { player } from "@/kit/net/identity";
import { stopWatching } from "./watching";

/** Makes this tab a player of its own, at the door of `room`. */
export function joinAsSomeoneElse(room: string): void {
  player.setGuest(true);
  stopWatching();
  session.restart(room);
}

/** A second tab is the same player. Whoever opened it to play both sides is shown the way. */
export function useOtherTabNotice({ room, me }: TableLink): void {
  useEffect(() => {
    if (typeof BroadcastChannel === "undefined") return;
    const tabs = new BroadcastChannel(`farkle.${room}.${me}`);
    let dismiss: (() => void) | undefined;
    tabs.onmessage = ({ data }) => {
      if (data === "anyone?") return tabs.postMessage("here");
      const action = { label: t.app.menu.someoneElse, run: () => joinAsSomeoneElse(room) };
      dismiss = notify({ kind: "offer", text: t.app.menu.otherTab, action });
    };
    tabs.postMessage("anyone?");
    return () => {
      tabs.close();
      dismiss?.();
    };
  }, [room, me]);
}
