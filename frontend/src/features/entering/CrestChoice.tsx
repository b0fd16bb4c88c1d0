import { useState } from "react";
import { t } from "@/kit/i18n";
import { Crest, CRESTS } from "@/kit/scene";
import { Button, Dialog } from "@/kit/ui";
import "./crestChoice.css";

interface CrestChoiceProps {
  label: string;
  crest: number;
  /** Worn by others at the table. */
  taken?: number[];
  onChoose(crest: number): void;
}

/** A crest that opens the choice of another. */
export function CrestChoice({ label, crest, taken = [], onChoose }: CrestChoiceProps) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button
        className="crest-button"
        aria-label={label}
        title={label}
        onClick={() => setOpen(true)}
      >
        <Crest crest={crest} />
      </Button>
      <Dialog open={open} title={label} onClose={() => setOpen(false)}>
        <div className="crest-choices">
          {Array.from({ length: CRESTS }, (_, each) => (
            <Button
              key={each}
              variant={each === crest ? "brass" : "wood"}
              aria-label={t.app.people.crest(each + 1)}
              aria-pressed={each === crest}
              disabled={taken.includes(each)}
              onClick={() => {
                onChoose(each);
                setOpen(false);
              }}
            >
              <Crest crest={each} size="2.3em" />
            </Button>
          ))}
        </div>
      </Dialog>
    </>
  );
}
