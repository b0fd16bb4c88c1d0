import { clubWords } from "@/features/clubs/words";
import { Field } from "@/kit/ui";
import { useClub } from "../club";
import { alphabetical } from "../members/names";

interface Title {
  name: string;
  /** Empty if the standings decide. */
  champion: string;
}

interface TitleFieldsProps {
  title: Title;
  onTitle(title: Title): void;
  nameLabel: string;
  namePlaceholder?: string;
  /** What it means to choose nobody. */
  unchosen: string;
  /** A chosen champion who is no longer a member. */
  former?: { member: string; name: string };
}

/** A season's name, and who is crowned for it. */
export function TitleFields(props: TitleFieldsProps) {
  const { title, onTitle, nameLabel, namePlaceholder, unchosen, former } = props;
  const { view } = useClub();
  return (
    <>
      <Field
        label={nameLabel}
        placeholder={namePlaceholder}
        maxLength={40}
        value={title.name}
        onValue={(name) => onTitle({ ...title, name })}
      />
      <label className="field">
        <span>{clubWords().settings.champion}</span>
        <select
          value={title.champion}
          onChange={({ target }) => onTitle({ ...title, champion: target.value })}
        >
          <option value="">{unchosen}</option>
          {former && <option value={former.member}>{former.name}</option>}
          {alphabetical(view.members).map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      </label>
    </>
  );
}
