import { Dialog } from "@/kit/ui";
import type { Game } from "../ask";
import { DiceList } from "../cards/DiceList";
import { Worth } from "../cards/Worth";

interface InspectionProps {
  title: string;
  dice: readonly string[];
  game: Game;
  onClose(): void;
}

/** A loadout to look at, die by die. */
export function Inspection({ title, dice, game, onClose }: InspectionProps) {
  return (
    <Dialog title={title} onClose={onClose}>
      <div className="stack">
        <Worth dice={dice} game={game} />
        <DiceList dice={dice} />
      </div>
    </Dialog>
  );
}
