import { useState } from "react";
import { useKeys } from "@/kit/browser/keys";
import { play } from "@/kit/sound";

/** The dice lifted from one throw, by tap or by the keys 1 to 6. A new `subject` puts them back. */
export function useLifting(subject: unknown, count: number) {
  const [held, hold] = useState({ subject, places: [] as number[] });
  const lifted = held.subject === subject ? held.places : [];

  function lift(places: number[]) {
    play("click");
    hold({ subject, places });
  }
  function toggle(place: number) {
    lift(lifted.includes(place) ? lifted.filter((each) => each !== place) : [...lifted, place]);
  }
  const showKeys = useKeys((key) =>
    /^[1-6]$/.test(key) && Number(key) <= count ? () => toggle(Number(key) - 1) : undefined,
  );
  return { lifted, lift, toggle, showKeys };
}
