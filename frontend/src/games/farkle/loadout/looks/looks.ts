import type { DieId } from "@/kit/i18n/en/lazy/loadout";
import { ownDie } from "../own/ownDie";
import { PATTERNS, PIPS } from "./shapes";

export interface Look {
  /** A dark die has pale pips. */
  dark: boolean;
  pip: keyof typeof PIPS;
  pattern: keyof typeof PATTERNS;
  ground: string;
  /** The pattern's colour. */
  trim: string;
  /** It has one in place of its 1. */
  joker?: boolean;
}

const look =
  (dark: boolean) =>
  (pip: Look["pip"], pattern: Look["pattern"], ground: string, trim: string): Look => ({
    dark,
    pip,
    pattern,
    ground,
    trim,
  });
const [pale, dark] = [look(false), look(true)];

/** Colour is a bonus: any two differ in at least two of darkness, pip and pattern. */
export const LOOKS: Record<Exclude<DieId, "plain">, Look> = {
  shepherd: pale("clover", "lace", "#ffffff", "#6f9c58"),
  candle: pale("flame", "halo", "#fffbe0", "#d9822b"),
  lantern: dark("flame", "lozenge", "#24170c", "#94560c"),
  beacon: dark("star", "rays", "#4a0c08", "#b5400f"),
  glove: pale("heart", "stitches", "#f7dfc0", "#96582a"),
  gauntlet: dark("diamond", "corners", "#2b343f", "#93a3b5"),
  ferryman: pale("moon", "waves", "#e9f7ff", "#6fb0dd"),
  abbot: dark("cross", "halo", "#33164f", "#a783cf"),
  cobbler: dark("round", "stitches", "#4a2810", "#dcae6e"),
  trivet: pale("triangle", "corners", "#f5ece4", "#a8502a"),
  millstone: pale("ring", "rays", "#f4f4f0", "#a3a59f"),
  beehive: pale("hexagon", "bands", "#fff0a8", "#dc9a1c"),
  crown: dark("crown", "rim", "#14246b", "#e8b93e"),
  magpie: dark("moon", "half", "#0c0e14", "#2b7591"),
  bookend: dark("hexagon", "rails", "#123a22", "#bba557"),
  cellar_stair: dark("square", "bands", "#1c1d20", "#62666d"),
  ladder: pale("square", "rails", "#fbeccb", "#8f6230"),
  steeple: pale("cross", "lozenge", "#f6fffb", "#72bba5"),
  keystone: pale("diamond", "quarters", "#fff3e4", "#d49570"),
  tinker: { ...dark("triangle", "chevrons", "#2e2010", "#9c6a2a"), joker: true },
  jester: { ...pale("round", "saltire", "#fff6dc", "#e8786a"), joker: true },
  mummer: { ...dark("clover", "quarters", "#0e2a1c", "#7d44a8"), joker: true },
  gilded: pale("star", "rim", "#ffe680", "#a86f08"),
  turnip: pale("leaf", "half", "#fffdf4", "#c287cf"),
  tippler: dark("ring", "waves", "#4d0a25", "#b23c68"),
  widow: dark("heart", "lace", "#121014", "#9a93a3"),
};

/** An own die's look follows from its text, so it is the same for everyone. */
function ownLook(kind: string, joker?: boolean): Look {
  let hash = [...kind].reduce((sum, char) => (sum * 31 + char.codePointAt(0)!) % 2147483647, 7);
  function draw(below: number): number {
    hash = (hash * 48271) % 2147483647;
    return hash % below;
  }
  const oneOf = <Name extends string>(shapes: Record<Name, unknown>) =>
    Object.keys(shapes)[draw(Object.keys(shapes).length)] as Name;
  const [isDark, hue] = [draw(2) === 1, draw(360)];
  const ground = `hsl(${hue} 55% ${isDark ? 16 : 93}%)`;
  const trim = `hsl(${hue} 50% ${isDark ? 40 : 62}%)`;
  return { ...look(isDark)(oneOf(PIPS), oneOf(PATTERNS), ground, trim), joker };
}

/** None for a plain die, or for a kind that this page doesn't know. */
export function lookOf(kind: string): Look | undefined {
  if (Object.hasOwn(LOOKS, kind)) return LOOKS[kind as keyof typeof LOOKS];
  const own = ownDie(kind);
  return own && ownLook(kind, own.joker);
}

export const hasJoker = (kind: string) => Boolean(lookOf(kind)?.joker);
