/** Paths around (0, 0), about 20 across. Each is one solid blot, so that pips are easy to count. */
export const PIPS = {
  round: "M-9 0a9 9 0 1 0 18 0a9 9 0 1 0-18 0",
  ring: "M-10 0a10 10 0 1 0 20 0a10 10 0 1 0-20 0M-4.5 0a4.5 4.5 0 1 1 9 0a4.5 4.5 0 1 1-9 0",
  square: "M-8.5-8.5h17v17h-17z",
  diamond: "M0-10.5L11 0L0 10.5L-11 0z",
  triangle: "M0-10.5L11 8.5H-11z",
  hexagon: "M-5.2-9H5.2L10.4 0L5.2 9H-5.2L-10.4 0z",
  star: "M0-11.5L3.5-4.3L11.4-3.2L5.7 2.4L7 10.2L0 6.5L-7 10.2L-5.7 2.4L-11.4-3.2L-3.5-4.3z",
  cross: "M-3.7-10h7.4v6.3H10v7.4H3.7V10h-7.4V3.7H-10v-7.4h6.3z",
  flame: "M0-11C3-6 8.5-3 8.5 2.5A8.5 7.5 0 0 1-8.5 2.5C-8.5-3-3-6 0-11",
  heart: "M0 10C-16-1-8-15 0-5.5C8-15 16-1 0 10",
  moon: "M4-9.5A10 10 0 1 0 9.5 4.5A8.2 8.2 0 0 1 4-9.5",
  // Across the diagonal of a 3, or its leaves would join up.
  leaf: "M9.5 9.5C11-4 4-11-9.5-9.5C-11 4-4 11 9.5 9.5",
  clover: "M-4.9-2A5.6 5.6 0 1 1 4.9-2A5.6 5.6 0 1 1 0 6.5A5.6 5.6 0 1 1-4.9-2",
  crown: "M-9 8.5L-11-8L-4.5-2L0-10L4.5-2L11-8L9 8.5z",
};

const edge = (paint: string, width: number, inset: number, more = "") =>
  `<rect x="${inset}" y="${inset}" width="${100 - 2 * inset}" height="${100 - 2 * inset}" rx="8"
    fill="none" stroke="${paint}" stroke-width="${width}" pathLength="48" ${more}/>`;
const area = (path: string) => (paint: string) => `<path d="${path}" fill="${paint}"/>`;
const lines = (path: string, width: number) => (paint: string) =>
  `<path d="${path}" fill="none" stroke="${paint}" stroke-width="${width}"/>`;
const wave = (y: number) => `M-5 ${y}q9-13 18 0${"t18 0".repeat(5)}`;

/** What lies behind the pips, on a face of 100 by 100. None is a blot that could pass for a pip. */
export const PATTERNS = {
  rim: (paint: string) => edge(paint, 12, 5),
  stitches: (paint: string) => edge(paint, 7, 8, 'stroke-dasharray="2.4 1.6"'),
  lace: (paint: string) => edge(paint, 22, 1, 'stroke-dasharray="0 3" stroke-linecap="round"'),
  corners: area("M0 0h30L0 30zM100 0v30L70 0zM100 100H70l30-30zM0 100V70l30 30z"),
  rails: area("M0 0h14v100H0zM86 0h14v100H86z"),
  halo: area("M0 0h100v100H0zM4 50a46 46 0 1 0 92 0a46 46 0 1 0-92 0"),
  lozenge: area("M50 0L100 50L50 100L0 50z"),
  half: area("M0 0h100L0 100z"),
  quarters: area("M0 0h50v100h50V50H0z"),
  rays: area(
    "M50 50L36-9h28L36 109h28zL-9 36v28L109 36v28zL-9 9L9-9L91 109l18-18zL91-9l18 18L-9 91l18 18z",
  ),
  bands: lines("M0 12h100M0 37h100M0 63h100M0 88h100", 11),
  saltire: lines("M0 0L100 100M100 0L0 100", 16),
  chevrons: lines("M0 30L50 0l50 30M0 65l50-30l50 30M0 100l50-30l50 30", 9),
  waves: lines([14, 38, 62, 86].map(wave).join(""), 6),
};

/** A fool's cap with three bells, on a face of 100 by 100. */
export const CAP =
  "M28 74C30 58 24 48 14 50C20 34 36 36 42 52C42 40 44 30 50 22C56 30 58 40 58 52C64 36 80 34 86 50C76 48 70 58 72 74z" +
  "M26 78h48v8H26zM7 56a6 6 0 1 0 12 0a6 6 0 1 0-12 0M81 56a6 6 0 1 0 12 0a6 6 0 1 0-12 0" +
  "M44 17a6 6 0 1 0 12 0a6 6 0 1 0-12 0";
