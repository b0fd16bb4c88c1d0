import type { KeyboardEvent } from "react";
import { isEnter } from "@/kit/browser/keys";
import { t } from "@/kit/i18n";
import { Crest } from "@/kit/scene";
import { MOST_SEATS } from "@/kit/net/state";
import { holdTaps, IconButton, LimitedInput, NAME_LENGTH } from "@/kit/ui";
import { bookWords } from "../words";
import "./names.css";

/** Enter goes on to the next name. On an empty field it is left to start the game. */
function nextField(event: KeyboardEvent<HTMLInputElement>) {
  const { currentTarget: field, nativeEvent } = event;
  const next = field.closest("li")?.nextElementSibling?.querySelector("input");
  if (!isEnter(nativeEvent) || !field.value.trim() || !next) return;
  event.preventDefault();
  next.focus();
}

/** The players' names, always with an empty field for one more. */
export function Names({ names, onNames }: { names: string[]; onNames(names: string[]): void }) {
  const words = bookWords().setup;
  const full = names.length === MOST_SEATS || names.at(-1) === "";
  const fields = full ? names : [...names, ""];
  function remove(place: number) {
    // The next name's cross comes up under the finger.
    holdTaps();
    onNames(names.filter((_, at) => at !== place));
  }
  return (
    <fieldset>
      <legend>{words.who}</legend>
      <ol className="plain-list player-names">
        {fields.map((name, place) => (
          <li key={place}>
            <Crest crest={place} />
            <LimitedInput
              most={NAME_LENGTH}
              dir="auto"
              autoComplete="off"
              autoCapitalize="words"
              enterKeyHint={name ? "next" : "go"}
              aria-label={t.app.door.player(place + 1)}
              placeholder={place ? words.another : t.app.door.player(1)}
              value={name}
              onKeyDown={nextField}
              onChange={({ target }) =>
                onNames(fields.map((old, at) => (at === place ? target.value : old)))
              }
            />
            {name && (
              <IconButton
                icon="close"
                variant="quiet"
                label={words.remove(name)}
                onClick={() => remove(place)}
              />
            )}
          </li>
        ))}
      </ol>
    </fieldset>
  );
}
