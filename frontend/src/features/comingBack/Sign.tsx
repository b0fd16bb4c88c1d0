import { DiceRow } from "@/kit/scene";
import "./comingBack.css";

/** The dice that a knocking device and the innkeeper's both show. */
export function Sign({ dice }: { dice: number[] }) {
  return (
    <p className="knock-sign">
      <DiceRow dice={dice} />
    </p>
  );
}
