import { useEffect, useEffectEvent } from "react";
import { local } from "@/kit/browser/storage";
import type { SeatState } from "@/protocol";
import { useCatalogue, useCharms } from "../ask";
import { fitted, PLAIN, priceOf } from "../picks";

const KEY = "loadout";
const CHARM_KEY = "charm";

export function rememberLoadout(dice: readonly string[], charm = ""): void {
  local.write(KEY, dice);
  local.write(CHARM_KEY, charm);
}

/** A seat that has only plain dice gets the ones last picked here, as far as the budget goes. */
export function useLastLoadout(
  seat: SeatState | undefined,
  budget: number,
  takesCharms: boolean,
  equip: (seat: SeatState, dice: string[], charm?: string) => void,
): void {
  const catalogue = useCatalogue();
  const charms = useCharms(takesCharms);
  const bringOut = useEffectEvent(() => {
    if (!catalogue || seat?.charm || !seat?.loadout?.every((kind) => kind === PLAIN)) return;
    const dice = fitted(local.read(KEY, []), seat.loadout.length, catalogue, { budget });
    const spare = budget - priceOf(dice, catalogue);
    const charm = charms?.find(
      ({ id, price }) => id === local.read(CHARM_KEY, "") && price <= spare,
    );
    if (charm || dice.some((kind) => kind !== PLAIN)) equip(seat, dice, charm?.id);
  });
  useEffect(() => bringOut(), [catalogue, seat?.id, seat?.loadout?.length, budget, takesCharms]);
}
