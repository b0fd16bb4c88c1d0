import { useState } from "react";
import { useBackCloses } from "@/kit/navigation/useBackCloses";
import { Icon } from "@/kit/ui";
import { WornCharm } from "../../charms/CharmPicture";
import { wornInWords } from "../../charms/words";
import type { Game } from "../ask";
import { LoadoutRow } from "../cards/DiePicture";
import { loadoutInWords } from "../words";
import { Picker } from "./Picker";

interface PickButtonProps {
  label: string;
  dice: readonly string[];
  game?: Game;
  /** "" for none. Without it, no charm is offered. */
  charm?: string;
  onChange(dice: string[], charm?: string): void;
}

/** A loadout as a field of a form. A tap opens the picker, with any dice to be had. */
export function PickButton({ label, dice, game, charm, onChange }: PickButtonProps) {
  const [picking, setPicking] = useState(false);
  useBackCloses(picking, () => setPicking(false));
  return (
    <>
      <button
        type="button"
        className="die-card pick-button"
        aria-label={[`${label}: ${loadoutInWords(dice)}`, wornInWords({ charm })]
          .filter(Boolean)
          .join("; ")}
        onClick={() => setPicking(true)}
      >
        <span>{label}</span>
        <LoadoutRow dice={dice} size="1.5em" />
        <WornCharm seat={{ charm }} size="1.5em" />
        <Icon name="quill" />
      </button>
      {picking && (
        <Picker
          ownDice
          title={label}
          charms={charm === undefined ? undefined : "any"}
          {...{ dice, charm, game, onChange }}
          onClose={() => setPicking(false)}
        />
      )}
    </>
  );
}
