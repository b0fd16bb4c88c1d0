import type { SeatState } from "@/protocol";
import { WornCharm } from "../../charms/CharmPicture";
import { LoadoutRow } from "../cards/DiePicture";

/** For a television, beside the mover's name, where no number of seats can push it off. */
export default function MoversDice({ seat }: { seat: SeatState }) {
  return (
    <span>
      <LoadoutRow dice={seat.loadout!} size="1.5em" /> <WornCharm seat={seat} size="1.5em" />
    </span>
  );
}
