import { useEffect, useRef, useState } from "react";
import { prefersReducedMotion } from "@/kit/browser/motion";
import { t } from "@/kit/i18n";
import type { TableLink } from "@/kit/net/link";
import type { HighRollState } from "@/protocol";
import { play } from "@/kit/sound";
import { mySeats } from "@/kit/net/state";
import { THROW_MS } from "@/kit/tabletop/dice/tumble";
import { useTale } from "@/kit/tabletop/tale/useTale";
import { useChanges } from "@/kit/tabletop/useChanges";
import { narrate } from "./narration";

/**
 * High Roll as far as its dice have settled. Throws race a fuse, so none queues behind another:
 * each starts at once from the latest state, and only its result is held back.
 */
export function useSettled(link: TableLink, state: HighRollState) {
  const [settled, setSettled] = useState(state);
  const { lines, tell } = useTale(link, state, narrate, () => t.game.say.welcomeHighRoll);
  /** The seats that the fuse ran out on, in the latest round to end. */
  const [missed, setMissed] = useState<string[]>([]);
  const awaited = useRef(state.waiting_for);
  const earlier = useRef(Promise.resolve());
  const mounted = useRef(false);
  useEffect(() => {
    mounted.current = true;
    return () => void (mounted.current = false);
  }, []);

  useChanges(link, state, ({ state: next, events }) => {
    const has = (type: string) => events.some((event) => event.type === type);
    if (has("rolled") && !document.hidden) play("throw");
    const late = awaited.current.filter((id) => !next.thrown[id]);
    awaited.current = next.waiting_for;
    const tumbles = has("rolled") && !document.hidden && !prefersReducedMotion();
    const landed = tumbles && new Promise((resolve) => setTimeout(resolve, THROW_MS));
    earlier.current = Promise.all([earlier.current, landed]).then(() => {
      if (!mounted.current) return;
      setSettled(next);
      tell(events, next);
      if (!has("round_ended")) return;
      setMissed(late);
      const won = mySeats(next, link.me).some(({ id }) => next.winners.includes(id));
      play(won ? "fanfare" : "coins");
    });
  });
  return { settled, lines, missed };
}
