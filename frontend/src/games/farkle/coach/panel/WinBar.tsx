import { percent } from "@/kit/i18n/format";
import type { SeatState } from "@/protocol";
import { Crest, crestColour } from "@/kit/scene";
import { Name } from "@/kit/ui";
import { variables } from "@/kit/ui/variables";
import "./winBar.css";

export interface Chance {
  seat: SeatState;
  chance: number;
}

/** Too narrow a share has no room for its crest. */
const CRESTED = 0.1;

/** One bar shared out among the players, and the same in words. */
export function WinBar({ chances }: { chances: Chance[] }) {
  return (
    <>
      <div className="win-bar" aria-hidden="true">
        {chances.map(({ seat, chance }) => (
          <span key={seat.id} style={variables({ colour: crestColour(seat), chance })}>
            {chance >= CRESTED && <Crest {...seat} />}
          </span>
        ))}
      </div>
      <ul className="plain-list win-shares" data-crowded={chances.length > 2 || undefined}>
        {chances.map(({ seat, chance }) => (
          <li key={seat.id}>
            <Crest {...seat} />
            <Name>{seat.name}</Name> <b>{percent(chance, 0)}</b>
          </li>
        ))}
      </ul>
    </>
  );
}
