// A table with plain dice loads only this file of the folder. The rest is fetched when needed.
import { Suspense, useEffect, useState, type ReactNode } from "react";
import { ALL_PLAIN, DieKinds } from "@/kit/scene/emblems/DieKinds";
import { lazyPart } from "@/kit/ui/lazyPart";
import type { SeatState } from "@/protocol";
import type { LoadoutsProps } from "./table/Loadouts";

const Panel = lazyPart(() => import("./table/Loadouts"));
const Movers = lazyPart(() => import("./table/MoversDice"));

export function MoversDice({ seat }: { seat?: SeatState }) {
  return <Suspense>{seat?.loadout && <Movers seat={seat} />}</Suspense>;
}

/** Everyone's dice, at a table that has a budget. */
export function Loadouts(props: LoadoutsProps) {
  return <Suspense>{Boolean(props.state.dice_budget) && <Panel {...props} />}</Suspense>;
}

/** Gives loaded dice their looks and names. The game doesn't wait for them, or it would miss moves. */
export function WithLooks({ loaded, children }: { loaded: boolean; children: ReactNode }) {
  const [kinds, setKinds] = useState(ALL_PLAIN);
  useEffect(() => {
    if (loaded) import("./kinds").then(({ LOADED }) => setKinds(LOADED), console.warn);
  }, [loaded]);
  return <DieKinds value={kinds}>{children}</DieKinds>;
}
