import { useState } from "react";
import { dayOf } from "@/kit/i18n/days";
import { Field } from "@/kit/ui";

/** A day that has come. */
export function DayField(props: { label: string; value: string; onValue(day: string): void }) {
  const [today] = useState(() => dayOf(new Date()));
  // A day that a wrong clock gave may stay as it is.
  const [first] = useState(props.value);
  return (
    <Field required type="date" min="1900-01-01" max={first > today ? first : today} {...props} />
  );
}
