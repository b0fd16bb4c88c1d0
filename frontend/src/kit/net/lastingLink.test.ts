import { expect, test } from "vitest";
import { lastingLink } from "./lastingLink";

const CLUB = "0123456789abcdef0123456789abcdef";

test.each([
  [`Come! https://gone.example/dice/c/${CLUB.toUpperCase()}/tv).`, `c/${CLUB}`],
  [` ${CLUB} `, `c/${CLUB}`],
  [`http://192.168.1.7:8765/c/${CLUB}#keeper=aB3`, `c/${CLUB}#keeper=aB3`],
  ["https://gone.example/me#ACDEFHJKMPQR", "me#ACDEFHJKMPQR"],
  [`https://${CLUB}.example/r/KXQ7MD`, undefined],
  ["KXQ7MD", undefined],
])("%s leads to %s", (typed, path) => {
  expect(lastingLink(typed)).toBe(path);
});
