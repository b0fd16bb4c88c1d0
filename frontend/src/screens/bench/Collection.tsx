import { countOf, DieCard, dieName, ownDie, useCatalogue } from "@/games/farkle/loadout";
import { IconButton, isolate, Parchment } from "@/kit/ui";
import { HAND } from "./bench";
import { benchWords } from "./words";

interface CollectionProps {
  owned: readonly string[];
  onAdd(kind: string): void;
  onRemove(kind: string): void;
}

export function Collection({ owned, onAdd, onRemove }: CollectionProps) {
  const words = benchWords();
  const catalogue = useCatalogue();
  return (
    <Parchment title={words.owned} className="stack">
      <p className="small-print centred">{words.count(owned.length)}</p>
      <ul className="plain-list">
        {[...new Set(owned)].map((kind) => (
          <li key={kind} className="die-card bench-owned">
            <DieCard
              kind={kind}
              count={countOf(kind, owned)}
              sides={catalogue?.find(({ id }) => id === kind) ?? ownDie(kind)}
            />
            <IconButton
              icon="minus"
              label={words.fewer(isolate(dieName(kind)))}
              onClick={() => onRemove(kind)}
            />
            <IconButton
              icon="plus"
              label={words.more(isolate(dieName(kind)))}
              aria-disabled={countOf(kind, owned) >= HAND}
              onClick={() => onAdd(kind)}
            />
          </li>
        ))}
      </ul>
    </Parchment>
  );
}
