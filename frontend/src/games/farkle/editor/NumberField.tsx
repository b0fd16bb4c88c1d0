import { useState, type ComponentProps } from "react";
import { t } from "@/kit/i18n";
import { readScore } from "@/kit/i18n/readScore";

interface NumberFieldProps extends Omit<ComponentProps<"input">, "value" | "onChange"> {
  value?: number;
  min?: number;
  max?: number;
  step?: number;
  onChange(value: number): void;
}

/** Tells only of numbers within its bounds. Anything else stays in it, and keeps the form unsent. */
export function NumberField(props: NumberFieldProps) {
  const { value, onChange, min = 0, max = Infinity, step = 1, ...input } = props;
  const [typed, setTyped] = useState<{ text: string; over?: number }>();
  const text = typed && typed.over === value ? typed.text : String(value ?? "");

  function faultIn(number?: number): string {
    const words = t.app.number;
    if (number === undefined) return words.whole;
    if (number < min) return words.atLeast(min);
    if (number > max) return words.atMost(max);
    return (number - min) % step ? words.inSteps(step) : "";
  }
  return (
    <input
      inputMode="numeric"
      autoComplete="off"
      {...input}
      value={text}
      ref={(field) => field?.setCustomValidity(faultIn(readScore(text)))}
      onFocus={({ target }) => target.select()}
      onChange={({ target }) => {
        const number = readScore(target.value);
        const valid = number !== undefined && !faultIn(number);
        setTyped({ text: target.value, over: valid ? number : value });
        if (valid) onChange(number);
      }}
      // The browser can't point at a field in a closed fold.
      onInvalid={({ currentTarget }) => currentTarget.closest("details")?.setAttribute("open", "")}
    />
  );
}
