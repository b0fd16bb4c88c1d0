import { useEffect, useEffectEvent } from "react";
import { local } from "@/kit/browser/storage";
import type { SeatState } from "@/protocol";
import { useCatalogue } from "../ask";
import { fitted, PLAIN } from "../picks";

const KEY = "loadout";

export function rememberLoadout(dice: readonly string[]): void {
  local.write(KEY, dice);
}

/** A seat that has only plain dice gets the ones last picked here, as far as the budget goes. */
export function useLastLoadout(
  seat: SeatState | undefined,
  budget: number,
  equip: (seat: SeatState, dice: string[]) => void,
): void {
  const catalogue = useCatalogue();
  const bringOut = useEffectEvent(() => {
    if (!catalogue || !seat?.loadout?.every((kind) => kind === PLAIN)) return;
    const dice = fitted(local.read(KEY, []), seat.loadout.length, catalogue, { budget });
    if (dice.some((kind) => kind !== PLAIN)) equip(seat, dice);
  });
  useEffect(() => bringOut(), [catalogue, seat?.id, seat?.loadout?.length, budget]);
}
