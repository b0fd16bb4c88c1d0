import { useState } from "react";
import { dayOf } from "@/kit/i18n/days";
import { Field } from "@/kit/ui";

/** A date field that takes no day after today. */
export function DayField(props: { label: string; value: string; onValue(day: string): void }) {
  const [today] = useState(() => dayOf(new Date()));
  // A game that a wrong clock dated in the future may keep its date.
  const [first] = useState(props.value);
  return (
    <Field required type="date" min="1900-01-01" max={first > today ? first : today} {...props} />
  );
}
