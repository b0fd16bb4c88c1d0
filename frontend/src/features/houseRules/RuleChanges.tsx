import { t } from "@/kit/i18n";
import type { Rules } from "@/protocol";
import { ruleNames, valueInWords, type Changes } from "./houseRules";
import "./rules.css";

/** What the house changes, each beside its value in `book` when that is known. */
export function RuleChanges({ changes = {}, book }: { changes?: Changes; book?: Rules }) {
  const words = t.app.rules;
  const changed = ruleNames().filter((name) => name in changes);
  if (changed.length === 0) return null;
  return (
    <ul className="plain-list rule-changes" aria-label={words.title}>
      {changed.map((name) => (
        <li key={name}>
          <span>{`${words.rule[name]}:`}</span>{" "}
          <strong>{valueInWords(name, changes[name]!)}</strong>{" "}
          {book?.[name] !== undefined && (
            <small>{`(${words.usually(valueInWords(name, book[name]))})`}</small>
          )}
        </li>
      ))}
    </ul>
  );
}
