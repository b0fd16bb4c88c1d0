/** From the weakest up. Without colour, a charm's outline tells them apart. */
export const MATERIALS = ["clay", "copper", "amber"] as const;

export const SETTINGS = {
  clay: { ground: "#e3c4a4", rim: "#7a4a2c", outline: "M3 20a17 17 0 1 0 34 0a17 17 0 1 0-34 0" },
  copper: { ground: "#f0a878", rim: "#2f6b5c", outline: "M4 3h32v20q0 10-16 16Q4 33 4 23z" },
  amber: { ground: "#ffd25a", rim: "#9a5a08", outline: "M12 1h16l11 11v16L28 39H12L1 28V12z" },
};

/** What is cut into a charm of 40 by 40. */
export const THINGS = {
  horseshoe:
    "M11 10h6v2q-2 4-2 8a5 5 0 0 0 10 0q0-4-2-8v-2h6v3l-1 1q2 4 2 7a10 10 0 0 1-20 0q0-3 2-7l-1-1z",
  key: "M14 13a6 6 0 1 1 8 5.6V24h4v3h-4v2h3v3h-7V18.6A6 6 0 0 1 14 13M17.5 13a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0",
  acorn: "M19 7h3l-1 3q8 1 9 8H10q1-7 9-8zM12 19.5h16q0 9-8 13q-8-4-8-13",
  eye: "M7 19q13-15 26 0q-13 15-26 0M14.5 19a5.5 5.5 0 1 0 11 0a5.5 5.5 0 1 0-11 0M17 19a3 3 0 1 0 6 0a3 3 0 1 0-6 0",
  feather: "M30 8q0 8-4 12l-4 1l2 2q-4 4-9 3l-3 5l-2-1l12-15l-9 8Q13 10 30 8",
  thimble:
    "M14 14q0-6 6-6t6 6l1.5 11h-15zM11 26.5h18V30H11zM16.5 14h2v2h-2zM21.5 14h2v2h-2zM19 17h2v2h-2zM16 20h2v2h-2zM22 20h2v2h-2z",
  cat: "M10 9l7 5h6l7-5v13q0 8-10 8t-10-8zM13.5 20q2.5-3 5 0q-2.5 2.5-5 0M21.5 20q2.5-3 5 0q-2.5 2.5-5 0M18.5 24h3L20 26z",
  mirror:
    "M22 24.7V33h-4v-8.3a8 9 0 1 1 4 0M15 16a5 6 0 1 0 10 0a5 6 0 1 0-10 0M17 17l4-5l1 1l-4 5z",
  purse:
    "M14 8l6 2l6-2l-3 6h-6zM17 15.5h6q7 5 7 10q0 5-10 5t-10-5q0-5 7-10M17 24a3 3 0 1 0 6 0a3 3 0 1 0-6 0",
};

/** An id is as "amber_cat". */
export function partsOf(id: string) {
  const [made, thing = ""] = id.split("_");
  const material = MATERIALS.find((each) => each === made);
  const known = material && Object.hasOwn(THINGS, thing);
  return known ? { material, thing: thing as keyof typeof THINGS } : undefined;
}
