import { Suspense } from "react";
import type { TableProps } from "@/kit/net/link";
import { inPlay, seatOf, seatsOf, isForOneGame } from "@/kit/net/state";
import { lazyPart, optionalPart } from "@/kit/ui/lazyPart";

const Notice = lazyPart(() => import("./WagerNotice"));
const Offer = optionalPart(() => import("./OfferWager"));

/** The button, wherever two people are about to play each other and have no coins down. */
export function OfferWager({ link, state }: TableProps) {
  const seats = seatsOf(state);
  const isDuel = seats.length === 2 && seats.every((seat) => !seat.bot && !seat.for_another);
  const isOpen = !inPlay(state) && !state.real_dice && !isForOneGame(state);
  const isFree = !state.wager || state.wager.winner;
  return <Suspense>{isDuel && isOpen && isFree && seatOf(state, link.me) && <Offer />}</Suspense>;
}

export function WagerNotice({ link, state }: TableProps) {
  return <Suspense>{state.wager && <Notice {...{ link, state }} wager={state.wager} />}</Suspense>;
}
