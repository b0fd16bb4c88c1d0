import { useState } from "react";
import { askAsMe } from "@/features/player/ask";
import { refreshProfile, useMe } from "@/features/player/me";
import { ConfirmDialog } from "@/kit/server/ConfirmDialog";
import { Button, IconButton, isolate } from "@/kit/ui";
import type { CatalogueDie, ProfileChanges } from "@/protocol";
import { DieCard } from "../cards/DieCard";
import { countOf } from "../picks";
import { dieName } from "../words";
import { NewDie } from "./NewDie";
import { asListed } from "./ownDie";
import { ownWords } from "./words";
import "./own.css";

export interface OwnShelfProps {
  /** Those that are taken. Any that the profile lacks, as from a friend's link, are offered too. */
  dice: readonly string[];
  onTake(die: CatalogueDie): void;
}

async function save(changes: ProfileChanges): Promise<void> {
  await askAsMe("PATCH", "", changes);
  await refreshProfile();
}

/** The dice in the player's profile, and the way to define another. */
export default function OwnShelf({ dice, onTake }: OwnShelfProps) {
  const words = ownWords();
  const kept = useMe()?.own_dice ?? [];
  const [defining, setDefining] = useState(false);
  const [unwanted, setUnwanted] = useState<string>();

  async function keep(kind: string) {
    await save({ die: kind });
    setDefining(false);
    asListed(kind).forEach(onTake);
  }
  return (
    <div className="shelf">
      <h3>{words.title}</h3>
      {[...new Set([...kept, ...dice])].flatMap(asListed).map((die) => (
        <div key={die.id} className="own-die">
          <button type="button" className="die-card" onClick={() => onTake(die)}>
            <DieCard kind={die.id} sides={die} count={countOf(die.id, dice)} />
          </button>
          {kept.includes(die.id) && (
            <IconButton
              icon="close"
              label={words.forgetDie(isolate(dieName(die.id)))}
              onClick={() => setUnwanted(die.id)}
            />
          )}
        </div>
      ))}
      <Button icon="quill" onClick={() => setDefining(true)}>
        {words.define}
      </Button>
      {defining && <NewDie kept={kept} onKeep={keep} onClose={() => setDefining(false)} />}
      {unwanted && (
        <ConfirmDialog
          final
          title={words.forgetDie(isolate(dieName(unwanted)))}
          action={words.forget}
          onAct={() => save({ forget_die: unwanted })}
          onClose={() => setUnwanted(undefined)}
        />
      )}
    </div>
  );
}
