import { useState } from "react";
import { explain } from "@/kit/server/refusals";
import { isolate, Words } from "@/kit/ui";
import type { RowFault } from "@/protocol";
import { FileRefused, type Choices } from "./requests";
import { fileWords } from "./words";

const MOST_SHOWN = 100;

interface FaultsProps {
  failure: unknown;
  choices: Choices;
  onChoose(choices: Choices): void;
}

/** Why a file is refused. The question about its dates stays, so that its answer can be changed. */
export function Faults({ failure, choices, onChoose }: FaultsProps) {
  const faults = failure instanceof FileRefused ? failure.faults : [];
  const unclear = faults.find(({ kind }) => kind === "date_unclear");
  const [example, setExample] = useState<RowFault>();
  if (unclear && !example) setExample(unclear);
  const words = fileWords();
  return (
    <>
      {example && (
        <fieldset>
          <legend>{words.whichWay(isolate(example.value ?? ""))}</legend>
          {example.orders?.map((dates) => (
            <label key={dates} className="choice">
              <input
                type="radio"
                name="dates"
                checked={choices.dates === dates}
                onChange={() => onChoose({ ...choices, dates })}
              />
              <span>{words[dates]}</span>
            </label>
          ))}
        </fieldset>
      )}
      {failure !== undefined && !unclear && (
        <div role="alert">
          <p className="field-error">{explain(failure)}</p>
          <ul className="plain-list file-faults">
            {faults.slice(0, MOST_SHOWN).map(({ sheet, row, kind, value = "" }, at) => (
              <li key={at}>
                <Words>
                  {words.row(row, sheet && isolate(sheet), words.faults[kind](isolate(value)))}
                </Words>
              </li>
            ))}
            {faults.length > MOST_SHOWN && <li>{words.more(faults.length - MOST_SHOWN)}</li>}
          </ul>
        </div>
      )}
    </>
  );
}
