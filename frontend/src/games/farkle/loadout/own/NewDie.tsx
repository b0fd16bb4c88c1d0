import { useId, useState, type FormEvent } from "react";
import { FailureNote, useAttempt } from "@/kit/server/useAttempt";
import { Button, Dialog, Field, NAME_LENGTH, Tick } from "@/kit/ui";
import { DieCard } from "../cards/DieCard";
import { dieName } from "../words";
import { kindOfDie, readSides } from "./ownDie";
import { ownWords } from "./words";

interface NewDieProps {
  kept: readonly string[];
  onKeep(kind: string): Promise<void>;
  onClose(): void;
}

/** A dialog for a die's name and weights. It shows the die as soon as they can be read. */
export function NewDie({ kept, onKeep, onClose }: NewDieProps) {
  const words = ownWords();
  const help = useId();
  const [name, setName] = useState("");
  const [weights, setWeights] = useState("");
  const [joker, setJoker] = useState(false);
  const { attempt, busy, failure, fail } = useAttempt();
  const read = readSides(weights);
  const sides = read && { ...read, joker: read.joker || joker };
  const kind = sides && kindOfDie({ name, ...sides });
  const folded = (each: string) => dieName(each).toLowerCase();
  const replaces = kind && kept.some((each) => folded(each) === folded(kind));

  function submit(event: FormEvent) {
    event.preventDefault();
    if (kind) void attempt(() => onKeep(kind));
    else fail({ code: "bad_dice", text: words.notWeights });
  }
  return (
    <Dialog title={words.define} onClose={onClose}>
      <form className="stack" onSubmit={submit}>
        <Field label={words.name} value={name} most={NAME_LENGTH} onValue={setName} />
        <Field
          label={words.weights}
          value={weights}
          dir="ltr"
          maxLength={200}
          aria-describedby={help}
          onValue={(typed) => {
            setWeights(typed);
            fail(undefined);
          }}
        />
        <p id={help} className="small-print">
          {words.weightsHelp}
        </p>
        <Tick label={words.joker} ticked={sides?.joker ?? joker} onTick={setJoker} />
        {kind && (
          <div className="die-card">
            <DieCard kind={kind} sides={sides} />
          </div>
        )}
        <FailureNote failure={failure} />
        <Button type="submit" variant="brass" aria-disabled={busy}>
          {replaces ? words.replace : words.keep}
        </Button>
      </form>
    </Dialog>
  );
}
