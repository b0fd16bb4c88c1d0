import { useEffect, useState } from "react";
import type { TableLink } from "@/kit/net/link";
import type { FarkleState, Lifted } from "@/protocol";
import { play } from "@/kit/sound";
import { seatToMove, seatToPlay } from "@/kit/net/state";
import { placesOf, richest } from "./keep";

/** Which dice are lifted: by this browser on its turn, otherwise by whoever is to move. */
export function useLifted(link: TableLink, state: FarkleState, me: string, startWithAll: boolean) {
  const { turn, step } = state;
  const mine = Boolean(seatToPlay(state, me)) && turn.dice.length > 0;
  const all = placesOf(turn.dice, richest(turn.options)?.keep ?? []);
  const [picked, setPicked] = useState<{ step: number; dice: number[] }>();
  const [theirs, setTheirs] = useState<Lifted>();
  useEffect(() => link.onLifted(setTheirs), [link]);

  const own = (last: typeof picked) => (last?.step === step ? last.dice : startWithAll ? all : []);
  const mover = seatToMove(state);
  const watched = theirs?.step === step && theirs.player === mover?.owner ? theirs.dice : [];
  const lifted = mine ? own(picked) : watched;

  // After a reload the others still see what was lifted before it, so they are told even of none.
  const [arrivedAt] = useState(step);
  const isNews = picked?.step === step || startWithAll || step === arrivedAt;
  const toShare = mine && isNews ? JSON.stringify(lifted) : undefined;
  useEffect(() => {
    if (toShare) link.lift(JSON.parse(toShare) as number[], step);
  }, [link, toShare, step]);

  function change(next: (dice: number[]) => number[]) {
    play("click");
    setPicked((last) => ({ step, dice: next(own(last)) }));
  }
  return {
    lifted,
    toggle(place: number) {
      if (place >= turn.dice.length) return;
      change((dice) =>
        dice.includes(place) ? dice.filter((each) => each !== place) : [...dice, place],
      );
    },
    liftAll: () => change(() => all),
  };
}
