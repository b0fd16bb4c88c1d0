import { useState, type KeyboardEvent } from "react";
import { tab } from "@/kit/browser/storage";
import { useClub } from "./club";
import { Games } from "./games/Games";
import { Members } from "./members/Members";
import { Settings } from "./settings/Settings";
import { Seasons } from "./standings/Seasons";
import { clubWords } from "@/features/clubs/words";

const LEAVES = { standings: Seasons, games: Games, members: Members, club: Settings };
type Leaf = keyof typeof LEAVES;
const ORDER = Object.keys(LEAVES) as Leaf[];

/** The club's tabs. The open one outlasts a reload, but stays out of the link that is shared. */
export function Book() {
  const key = `club-leaf-${useClub().view.tag}`;
  const [open, setOpen] = useState<Leaf>(
    () => ORDER.find((leaf) => leaf === tab.read<string>(key, "")) ?? "standings",
  );
  const Shown = LEAVES[open];

  function turnTo(leaf: Leaf) {
    setOpen(leaf);
    tab.write(key, leaf);
  }
  function step({ key }: KeyboardEvent) {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (!by) return;
    const next = ORDER.at((ORDER.indexOf(open) + by) % ORDER.length)!;
    turnTo(next);
    document.getElementById(`leaf-${next}`)?.focus();
  }

  return (
    <div className="club-book">
      <div role="tablist" className="club-tabs" onKeyDown={step}>
        {ORDER.map((leaf) => (
          <button
            key={leaf}
            id={`leaf-${leaf}`}
            type="button"
            role="tab"
            aria-selected={leaf === open}
            tabIndex={leaf === open ? 0 : -1}
            onClick={() => turnTo(leaf)}
          >
            {clubWords().leaves[leaf]}
          </button>
        ))}
      </div>
      <div role="tabpanel" aria-labelledby={`leaf-${open}`} className="parchment stack">
        <Shown />
      </div>
    </div>
  );
}
