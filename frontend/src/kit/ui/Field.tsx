import type { ComponentProps } from "react";
import { LimitedInput } from "./limit";

interface FieldProps extends ComponentProps<"input"> {
  label: string;
  value: string;
  /** The most characters that it takes. */
  most?: number;
  onValue(value: string): void;
}

/** A line of text under its label. It follows the direction of whatever script is typed in it. */
export function Field({ label, onValue, most, ...rest }: FieldProps) {
  const input: ComponentProps<"input"> = {
    dir: "auto",
    autoComplete: "off",
    onChange: ({ target }) => onValue(target.value),
    ...rest,
  };
  return (
    <label className="field">
      <span>{label}</span>
      {most ? <LimitedInput {...input} value={rest.value} most={most} /> : <input {...input} />}
    </label>
  );
}

interface TickProps {
  label: string;
  ticked: boolean;
  disabled?: boolean;
  onTick(ticked: boolean): void;
}

/** A checkbox beside its label. */
export function Tick({ label, ticked, disabled, onTick }: TickProps) {
  return (
    <label className="choice">
      <input
        type="checkbox"
        checked={ticked}
        disabled={disabled}
        onChange={({ target }) => onTick(target.checked)}
      />
      <span>{label}</span>
    </label>
  );
}
