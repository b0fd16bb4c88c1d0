// All that a table without charms fetches of this folder.
import { lazy, Suspense } from "react";
import type { SeatState } from "@/protocol";
import type { CharmControlsProps } from "./CharmControls";

// If their code can't be fetched, the game goes on without them.
const nothing = () => null;
const Controls = lazy(async () => ({
  default: (await import("./CharmControls").catch(nothing))?.CharmControls ?? nothing,
}));
const Worn = lazy(async () => ({
  default: (await import("./CharmPicture").catch(nothing))?.WornCharm ?? nothing,
}));

export function CharmControls(props: CharmControlsProps) {
  return <Suspense>{props.seat.charm && <Controls {...props} />}</Suspense>;
}

export function WornCharm({ seat }: { seat: SeatState }) {
  return <Suspense>{seat.charm && <Worn seat={seat} size="1.35em" />}</Suspense>;
}
