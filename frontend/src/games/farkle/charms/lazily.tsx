// A table without charms loads only this file of the folder. The rest is fetched when needed.
import { Suspense } from "react";
import { lazyPart } from "@/kit/ui/lazyPart";
import type { SeatState } from "@/protocol";
import type { CharmControlsProps } from "./CharmControls";

const Controls = lazyPart(async () => ({
  default: (await import("./CharmControls")).CharmControls,
}));
const Worn = lazyPart(async () => ({
  default: (await import("./CharmPicture")).WornCharm,
}));

export function CharmControls(props: CharmControlsProps) {
  return <Suspense>{props.seat.charm && <Controls {...props} />}</Suspense>;
}

export function WornCharm({ seat }: { seat: SeatState }) {
  return <Suspense>{seat.charm && <Worn seat={seat} size="1.35em" />}</Suspense>;
}
