import { useEffect, useRef } from "react";
import { Field } from "@/kit/ui";

interface ScoreFieldProps {
  label: string;
  value: string;
  invalid: boolean;
  onValue(value: string): void;
}

/** It opens with the old score selected, so that typing replaces it. */
export function ScoreField({ invalid, ...rest }: ScoreFieldProps) {
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => {
    field.current?.focus();
    field.current?.select();
  }, []);
  return (
    <Field ref={field} inputMode="numeric" enterKeyHint="done" aria-invalid={invalid} {...rest} />
  );
}
