import { useState } from "react";
import { Icon } from "@/kit/ui";
import type { Game } from "../ask";
import { LoadoutRow } from "../cards/DiePicture";
import { loadoutInWords } from "../words";
import { Picker } from "./Picker";

interface PickButtonProps {
  label: string;
  dice: readonly string[];
  game?: Game;
  onChange(dice: string[]): void;
}

/** A loadout as a field of a form. A tap opens the picker, with any dice to be had. */
export function PickButton({ label, dice, game, onChange }: PickButtonProps) {
  const [picking, setPicking] = useState(false);
  return (
    <>
      <button
        type="button"
        className="die-card pick-button"
        aria-label={`${label}: ${loadoutInWords(dice)}`}
        onClick={() => setPicking(true)}
      >
        <span>{label}</span>
        <LoadoutRow dice={dice} size="1.5em" />
        <Icon name="quill" />
      </button>
      {picking && (
        <Picker
          ownDice
          title={label}
          {...{ dice, game, onChange }}
          onClose={() => setPicking(false)}
        />
      )}
    </>
  );
}
