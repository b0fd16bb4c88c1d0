import type { CatalogueCharm } from "@/protocol";
import { Price } from "../loadout/cards/DieCard";
import { CharmCard } from "./CharmCard";
import { charmWords } from "./words";

interface CharmShelfProps {
  charms: CatalogueCharm[];
  worn?: string;
  /** The most that one may cost. Without it, no prices are shown. */
  most?: number;
  /** Also for one that is too dear, so that the picker can say why. */
  onTap(charm: CatalogueCharm): void;
}

export function CharmShelf({ charms, worn, most, onTap }: CharmShelfProps) {
  return (
    <div className="shelf" id="charm-shelf">
      <h3>{charmWords().shelf}</h3>
      {charms.map((charm) => (
        <button
          key={charm.id}
          type="button"
          className="die-card"
          aria-pressed={charm.id === worn}
          aria-disabled={charm.price > (most ?? Infinity)}
          onClick={() => onTap(charm)}
        >
          <CharmCard charm={charm}>{most !== undefined && <Price of={charm} />}</CharmCard>
        </button>
      ))}
    </div>
  );
}
