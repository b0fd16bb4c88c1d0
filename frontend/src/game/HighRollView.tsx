import type { TableProps } from "../link";
import type { HighRollState } from "../protocol";
import type { Slots } from "./slots";

export function HighRollView({ menu, extras }: TableProps<HighRollState> & Slots) {
  return (
    <main>
      {menu}
      {extras}
    </main>
  );
}
