import { useState, type ClipboardEvent, type KeyboardEvent, type ReactNode } from "react";
import { isEnter } from "@/kit/browser/keys";
import type { Standing } from "@/protocol";
import { Button, Field } from "@/kit/ui";
import { clubWords } from "@/features/clubs/words";
import { MemberName } from "./MemberName";
import { findByName, inBrief, matching, namesIn } from "./names";
import "./members.css";

interface NameBoardProps {
  /** In the order in which they are shown. */
  members: Standing[];
  /** How many names are shown before "Show all". */
  most?: number;
  onTap(member: Standing): void;
  /** For names that stay pressed. */
  pressed?(member: Standing): boolean;
  mark?(member: Standing): ReactNode;
  /** What can be done with a name that nobody has. The field is cleared unless `run` gives false. */
  newName?: { label(name: string): string; run(name: string): unknown }[];
  /** Takes a list with new names in it, in place of `newName`. */
  onList?(names: string[]): unknown;
}

/** Names to tap. One field both narrows a long list and takes a new name. */
export function NameBoard(props: NameBoardProps) {
  const { members, most = 12, onTap, pressed, mark, newName = [], onList } = props;
  const [typed, setTyped] = useState("");
  const [all, setAll] = useState(false);
  const words = clubWords().names;
  const name = typed.trim();
  const found = matching(members, name);
  const known = findByName(members, name);
  const long = members.length > most;
  const listed = namesIn(name);
  const unknown = listed.filter((each) => !findByName(members, each));
  const addAll = {
    label: () => words.addList(unknown.length, inBrief(unknown)),
    run: () => onList?.(listed),
  };
  const isList = onList && listed[0] !== name;
  const offers = known || unknown.length === 0 ? [] : isList ? [addAll] : newName;

  function tap(member: Standing) {
    setTyped("");
    onTap(member);
  }
  async function take(offer: (typeof newName)[number]) {
    if ((await offer.run(name)) !== false) setTyped("");
  }
  function enter(event: KeyboardEvent) {
    if (!isEnter(event.nativeEvent) || !name) return;
    event.preventDefault();
    // Part of a name is never taken for a new one: "Al" may be Alma, or a newcomer.
    if (known) tap(known);
    else if (found.length === 0 && offers[0]) void take(offers[0]);
  }
  /** A field of one line would run the lines of a pasted list together. */
  function paste(event: ClipboardEvent) {
    const text = event.clipboardData.getData("text").trim();
    if (!onList || !/[\t\r\n]/.test(text)) return;
    event.preventDefault();
    setTyped(namesIn(`${typed},${text}`).join(", "));
  }

  const field = (long || newName.length > 0) && (
    <Field
      label={newName.length === 0 ? words.find : long ? words.findOrAdd : words.add}
      autoCapitalize="words"
      value={typed}
      onValue={setTyped}
      onKeyDown={enter}
      onPaste={paste}
      // A form that holds the board is not sent while a typed name would be left behind.
      ref={(input) => input?.setCustomValidity(name ? words.pending : "")}
    />
  );
  const offered = offers.length > 0 && (
    <div className="button-row">
      {offers.map((offer, at) => (
        <Button key={at} icon="plus" variant={at ? "wood" : "brass"} onClick={() => take(offer)}>
          {offer.label(name)}
        </Button>
      ))}
    </div>
  );
  const shown = long ? found.slice(0, all ? undefined : most) : members;
  return (
    <div className="stack">
      {long && field}
      <ul className="plain-list name-board">
        {shown.map((member) => (
          <li key={member.id}>
            <button type="button" aria-pressed={pressed?.(member)} onClick={() => tap(member)}>
              <MemberName {...member} />
              {mark?.(member)}
            </button>
          </li>
        ))}
      </ul>
      <p role="status" className="sr-only">
        {long && name ? words.found(found.length) : ""}
      </p>
      {shown.length < found.length && (
        <Button variant="quiet" onClick={() => setAll(true)}>
          {words.showAll(found.length)}
        </Button>
      )}
      {!long && field}
      {offered}
    </div>
  );
}
