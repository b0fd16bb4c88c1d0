import { Button, Dialog } from "@/kit/ui";
import type { CatalogueDie } from "@/protocol";
import { useCatalogue } from "../ask";
import { OwnShelf } from "../own/lazily";
import { PLAIN } from "../picks";
import { diceWords } from "../words";
import { Shelf } from "./Shelf";
import "./picker.css";

interface StockroomProps {
  title: string;
  /** What a tap does, and how things stand. */
  status: string;
  dice: readonly string[];
  onTake(die: CatalogueDie): void;
  onClose(): void;
}

/** A dialog for adding to a collection, which has no places to fill. Mount it to open it. */
export function Stockroom({ title, status, dice, onTake, onClose }: StockroomProps) {
  const words = diceWords();
  const catalogue = useCatalogue();
  return (
    <Dialog wide title={title} onClose={onClose}>
      <div className="picker">
        <p role="status" className="centred">
          {catalogue ? status : words.fetching}
        </p>
        <div className="picker-shelves">
          <OwnShelf {...{ dice, onTake }} />
          {catalogue && <Shelf {...{ catalogue, onTake }} dice={[...dice, PLAIN]} limits={{}} />}
        </div>
        <div className="picker-foot">
          <Button variant="brass" onClick={onClose}>
            {words.done}
          </Button>
        </div>
      </div>
    </Dialog>
  );
}
