import { useId } from "react";
import { t } from "@/kit/i18n";
import type { RuleInfo } from "@/protocol";
import { valueInWords, type RuleName, type RuleValue } from "@/features/houseRules/houseRules";
import { SUGGESTED } from "./layout";
import { NumberField } from "./NumberField";
import { editorWords } from "./words";

interface RowProps {
  info: RuleInfo;
  usual: RuleValue;
  value: RuleValue;
  onChange(value: RuleValue): void;
}

/** One rule, with the control that suits what the server says it may be. */
export function RuleRow({ info, usual, value, onChange }: RowProps) {
  const id = useId();
  const name = info.name as RuleName;
  const { kind, choices, min, max, step } = info;
  const { ask, about, amount } = editorWords();
  const label = (
    <span>
      <span>{ask[name] ?? t.app.rules.rule[name]}</span>{" "}
      {about[name] && <small className="soft">{about[name]}</small>}{" "}
      {value !== usual && kind !== "switch" && (
        <small className="rule-remark">{t.app.rules.usually(valueInWords(name, usual))}</small>
      )}
    </span>
  );

  if (kind === "switch" || min === 0) {
    const on = kind === "switch" || Number(usual) || (SUGGESTED[name] ?? step!);
    const off = kind === "switch" ? false : 0;
    return (
      <div className="rule-row">
        <label className="choice">
          <input
            type="checkbox"
            checked={Boolean(value)}
            onChange={({ target }) => onChange(target.checked ? on : off)}
          />
          {label}
        </label>
        {typeof value === "number" && value > 0 && (
          <NumberField
            aria-label={amount(t.app.rules.rule[name])}
            {...{ value, onChange, max, step, min: step }}
          />
        )}
      </div>
    );
  }
  return (
    <div className="rule-row">
      <label htmlFor={id}>{label}</label>
      {choices ? (
        <select
          id={id}
          value={String(value)}
          onChange={({ target }) => onChange(choices[target.selectedIndex]!)}
        >
          {choices.map((choice) => (
            <option key={String(choice)} value={String(choice)}>
              {valueInWords(name, choice)}
            </option>
          ))}
        </select>
      ) : (
        <NumberField value={Number(value)} {...{ id, onChange, min, max, step }} />
      )}
    </div>
  );
}
