import { useEffect } from "react";
import { CallMe } from "@/features/slow/CallMe";
import { closePushNotification, usePush } from "@/features/slow/push";
import { slowWords } from "@/features/slow/words";
import type { TableProps } from "@/kit/net/link";
import { isSeated } from "@/kit/net/state";
import { session } from "@/kit/server/connection";
import { Parchment } from "@/kit/ui";
import type { Line } from "../chat/talk";
import { NextGame } from "./NextGame";
import { Nudge } from "./Nudge";
import { Recap } from "./Recap";
import "./slow.css";

/** What a game over days has beside the table: what was missed, and how to keep it going. */
export default function SlowGame({ link, state, said }: TableProps & { said: Line[] }) {
  const words = slowWords();
  const seated = isSeated(state, link.me);
  useAwayWhileHidden(link.room);
  return (
    <Parchment className="slow-game" aria-label={words.pace.slow}>
      {/* The buttons come first, or a recap would push them off a phone. */}
      <NextGame link={link} state={state} />
      <Nudge link={link} state={state} />
      {state.phase === "lobby" ? (
        <p>{words.pace.slowAbout}</p>
      ) : (
        seated && <Recap key={state.game} link={link} state={state} said={said} />
      )}
      {seated && state.phase !== "finished" && <CallMe />}
    </Parchment>
  );
}

/** Disconnects while the page is hidden, since only the disconnected get push notifications. */
function useAwayWhileHidden(room: string) {
  const isCalled = usePush();
  useEffect(() => {
    if (!isCalled) return;
    const look = () => (document.hidden ? session.suspend() : void closePushNotification(room));
    look();
    document.addEventListener("visibilitychange", look);
    return () => document.removeEventListener("visibilitychange", look);
  }, [isCalled, room]);
}
