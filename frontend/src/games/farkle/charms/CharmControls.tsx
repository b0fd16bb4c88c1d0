import { useState } from "react";
import { useKeys } from "@/kit/browser/keys";
import { local } from "@/kit/browser/storage";
import type { Command } from "@/kit/net/link";
import { Strip } from "@/kit/tabletop/controls/Strip";
import { Button, useTapGuard } from "@/kit/ui";
import type { FarkleState, SeatState } from "@/protocol";
import { WornCharm } from "./CharmPicture";
import { charmUse } from "./charmUse";
import { charmWords } from "./words";

const EXPLAINED = "charms-explained";

export interface CharmControlsProps {
  state: FarkleState;
  /** The mover's, which this browser plays. */
  seat: SeatState;
  lifted: readonly number[];
  /** Missing while no move can be made. */
  send?: (command: Command) => void;
}

/** The charm's button, which explains itself until it has been used or its note is closed. */
export function CharmControls({ state: { turn, step }, seat, lifted, send }: CharmControlsProps) {
  const [explained, setExplained] = useState(() => local.read<string[]>(EXPLAINED, []));
  const [puzzledAt, setPuzzledAt] = useState<number>();
  const use = charmUse(turn, lifted);
  const effect = turn.charm?.effect ?? "";
  const guard = useTapGuard(use && step);

  function understand() {
    const known = [...new Set([...explained, effect])];
    local.write(EXPLAINED, known);
    setExplained(known);
    setPuzzledAt(undefined);
  }

  function tap() {
    if (!use || !send) return;
    if (!use.fields) return setPuzzledAt(step);
    understand();
    send({ type: "charm", step, seat: seat.id, ...use.fields });
  }
  useKeys((key) => (key === "c" ? tap : undefined));

  if (!use) return null;
  const saves = !turn.options.length;
  const explains = saves || puzzledAt === step || !explained.includes(effect);
  const text = saves ? `${charmWords().nothingYet} ${use.how}` : use.how;
  return (
    <div className="charm-controls">
      <div aria-live="polite">
        {explains && <Strip kind="note" text={text} onClose={saves ? undefined : understand} />}
      </div>
      <Button
        big={saves}
        className="charm-button"
        variant={saves ? "wax" : "wood"}
        aria-keyshortcuts="C"
        title={use.how}
        onClick={tap}
        {...guard}
      >
        <WornCharm seat={seat} size="1.5em" />
        <span>{use.label}</span>
      </Button>
    </div>
  );
}
