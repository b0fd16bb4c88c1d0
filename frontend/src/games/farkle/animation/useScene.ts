import { useEffect, useState } from "react";
import { prefersReducedMotion } from "@/kit/browser/motion";
import { t } from "@/kit/i18n";
import type { TableLink } from "@/kit/net/link";
import { seatToPlay } from "@/kit/net/state";
import type { FarkleState } from "@/protocol";
import { play } from "@/kit/sound";
import { useTale } from "@/kit/tabletop/tale/useTale";
import { useChanges } from "@/kit/tabletop/useChanges";
import { unusualGoal } from "../goal";
import { narrate } from "../narration";
import { Pacer } from "./pacer";
import { stillScene } from "./steps";

/** The controls must be on the screen by the time that their clock starts. */
const DRAWING_MS = 400;

/** The table as it is to be drawn now, which may be a moment behind the server. */
export function useScene(link: TableLink, state: FarkleState) {
  const [scene, show] = useState(() => stillScene(state));
  const welcome = () => unusualGoal(state) ?? t.game.say.welcome(state.target);
  const { lines, tell, recalled } = useTale(link, state, narrate, welcome);
  const [pacer] = useState(
    () =>
      new Pacer(state, {
        show,
        tell,
        // In a task of its own, since this one may also have to draw the whole table.
        play: (sound) => setTimeout(play, 0, sound),
        isMine: ({ events: [first], state }) =>
          state.players.some(
            (seat) =>
              seat.owner === link.me &&
              !seat.house &&
              first &&
              "player" in first &&
              first.player === seat.id,
          ),
        hidden: () => document.hidden,
        reducedMotion: prefersReducedMotion,
      }),
  );
  useChanges(link, state, (change) => pacer.push(change));
  const { countdown } = state;
  const isTimed = countdown?.reason === "turn_clock" && seatToPlay(state, link.me);
  const clockStarts = isTimed && countdown.since;
  useEffect(() => {
    if (!clockStarts) return;
    const timer = setTimeout(() => pacer.catchUp(), clockStarts - link.now() - DRAWING_MS);
    return () => clearTimeout(timer);
  }, [clockStarts, link, pacer]);
  useEffect(() => () => pacer.stop(), [pacer]);
  return { scene, lines, recalled, dismiss: () => pacer.dismiss() };
}
