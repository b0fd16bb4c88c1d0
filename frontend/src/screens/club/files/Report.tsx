import { dayInWords } from "@/kit/i18n/days";
import { listOf } from "@/kit/i18n/format";
import { isolate, Name, Words } from "@/kit/ui";
import { clubWords } from "@/features/clubs/words";
import type { ImportReport, NameInFile } from "@/protocol";
import { TitleWarnings } from "../AmendDialog";
import { useClub } from "../club";
import type { Choices } from "./requests";
import { fileWords } from "./words";

interface Choosing {
  choices: Choices;
  onChoose(choices: Choices): void;
}

/** What a file would add. */
export function Report({ report, ...choosing }: Choosing & { report: ImportReport }) {
  const { games = 0, tallies, repeats, first_day, last_day, whole_club } = report;
  const { names = [], unread = [], titles = [] } = report;
  const words = fileWords();
  const said = [
    whole_club && words.whole(isolate(whole_club)),
    words.adds(games),
    first_day && last_day && words.span(dayInWords(first_day), dayInWords(last_day)),
    tallies && words.tallies(tallies),
    repeats && words.repeats(repeats),
  ];
  return (
    <>
      <p>
        <Words>{said.filter(Boolean).join(" ")}</Words>
      </p>
      {whole_club ? (
        <WhichIsYou names={names} {...choosing} />
      ) : (
        <Names names={names} {...choosing} />
      )}
      {unread.length > 0 && (
        <p className="small-print">
          <Words>{words.unread(listOf(unread.map(isolate)))}</Words>
        </p>
      )}
      <TitleWarnings titles={titles} />
    </>
  );
}

function Names({ names, choices, onChoose }: Choosing & { names: NameInFile[] }) {
  const words = fileWords();
  const members = useClub().view.members.toSorted((a, b) => a.name.localeCompare(b.name));
  const redirect = (name: string, to: string) =>
    onChoose({ ...choices, names: { ...choices.names, [name]: to } });
  if (names.length === 0) return null;
  return (
    <fieldset className="file-names">
      <legend>{words.whoIsWho}</legend>
      {names.map(({ name, games, becomes, member }) => (
        <label key={name}>
          <span>
            <Name>{name}</Name> <small>{clubWords().games.count(games)}</small>
          </span>
          <select
            value={Object.hasOwn(choices.names, name) ? choices.names[name] : (member ?? becomes)}
            onChange={({ target }) => redirect(name, target.value)}
          >
            {(["new", "guest", "skip"] as const).map((each) => (
              <option key={each} value={each}>
                {words.becomes[each]}
              </option>
            ))}
            {members.map((each) => (
              <option key={each.id} value={each.id}>
                {each.name}
              </option>
            ))}
          </select>
        </label>
      ))}
    </fieldset>
  );
}

function WhichIsYou({ names, choices, onChoose }: Choosing & { names: NameInFile[] }) {
  const you = useClub().you!.id;
  const words = fileWords();
  const [chosen = names.find(({ member }) => member === you)?.name] = Object.keys(choices.names);
  return (
    <label className="field">
      <span>{words.whichIsYou}</span>
      <select
        value={chosen ?? ""}
        onChange={({ target: { value } }) => onChoose({ names: value ? { [value]: you } : {} })}
      >
        <option value="">{words.noneOfThem}</option>
        {names.map(({ name }) => (
          <option key={name} value={name}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}
