import { useEffect, useEffectEvent } from "react";
import { local } from "@/kit/browser/storage";
import type { SeatState } from "@/protocol";
import { useCatalogue, useCharms } from "../ask";
import { asListed } from "../own/ownDie";
import { fitted, PLAIN, priceOf } from "../picks";

const KEY = "loadout";
const CHARM_KEY = "charm";

export function rememberLoadout(dice: readonly string[], charm = ""): void {
  local.write(KEY, dice);
  local.write(CHARM_KEY, charm);
}

/** A seat that has only plain dice gets the ones last picked here, as far as any budget goes. */
export function useLastLoadout(
  seat: SeatState | undefined,
  /** None at a table that allows own dice. */
  budget: number | undefined,
  takesCharms: boolean,
  equip: (seat: SeatState, dice: string[], charm?: string) => void,
): void {
  const catalogue = useCatalogue();
  const charms = useCharms(takesCharms);
  const bringOut = useEffectEvent(() => {
    if (!catalogue || seat?.charm || !seat?.loadout?.every((kind) => kind === PLAIN)) return;
    const last = local.read<unknown[]>(KEY, []);
    const own = budget === undefined ? last.map(String).flatMap(asListed) : [];
    const dice = fitted(last, seat.loadout.length, [...catalogue, ...own], { budget });
    const spare = budget === undefined ? Infinity : budget - priceOf(dice, catalogue);
    const charm = charms?.find(
      ({ id, price }) => id === local.read(CHARM_KEY, "") && price <= spare,
    );
    if (charm || dice.some((kind) => kind !== PLAIN)) equip(seat, dice, charm?.id);
  });
  useEffect(() => bringOut(), [catalogue, seat?.id, seat?.loadout?.length, budget, takesCharms]);
}
