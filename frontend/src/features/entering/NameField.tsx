import { useState } from "react";
import type { Failure } from "@/kit/server/useAttempt";
import { CrestChoice } from "./CrestChoice";
import { t } from "@/kit/i18n";
import { player } from "@/kit/net/identity";
import { Field, NAME_LENGTH } from "@/kit/ui";

interface NameFieldProps {
  name: string;
  onName(name: string): void;
  failure?: Failure;
}

/** Marks a field as the cause, when the form's failure has this code. */
export function invalidIf(code: string, failure?: Failure) {
  return failure?.code === code ? { "aria-invalid": true, "aria-describedby": "door-failure" } : {};
}

/** The visitor's name, and the crest that they would like. */
export function NameField({ name, onName, failure }: NameFieldProps) {
  const [crest, setCrest] = useState(player.crest);
  const words = t.app.door;
  return (
    <div className="field-row">
      <Field
        label={words.name}
        most={NAME_LENGTH}
        name="name"
        placeholder={words.nameHint}
        autoComplete="nickname"
        enterKeyHint="go"
        value={name}
        onValue={onName}
        {...invalidIf("bad_name", failure)}
      />
      <CrestChoice
        label={t.app.people.chooseCrest}
        crest={crest ?? 0}
        onChoose={(chosen) => {
          player.keepCrest(chosen);
          setCrest(chosen);
        }}
      />
    </div>
  );
}
