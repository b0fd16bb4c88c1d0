import { useState, type ComponentProps } from "react";

interface NumberFieldProps extends Omit<ComponentProps<"input">, "value" | "onChange"> {
  value?: number;
  onChange(value: number): void;
}

/** Tells only of numbers within its bounds. Anything else stays in it, and keeps the form unsent. */
export function NumberField({ value, onChange, ...input }: NumberFieldProps) {
  const [typed, setTyped] = useState<{ text: string; over?: number }>();
  return (
    <input
      type="number"
      inputMode="numeric"
      required
      {...input}
      value={typed && typed.over === value ? typed.text : (value ?? "")}
      onFocus={({ target }) => target.select()}
      onChange={({ target }) => {
        const { valid } = target.validity;
        setTyped({ text: target.value, over: valid ? target.valueAsNumber : value });
        if (valid) onChange(target.valueAsNumber);
      }}
      // The browser can't point at a field in a closed fold.
      onInvalid={({ currentTarget }) => currentTarget.closest("details")?.setAttribute("open", "")}
    />
  );
}
