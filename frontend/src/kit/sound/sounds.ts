import type { Instruments } from "./instruments";

/** No two throws sound quite alike. */
const about = (value: number) => value * (0.85 + Math.random() * 0.3);

function horn(band: Instruments, notes: [at: number, hertz: number, seconds: number][]) {
  for (const [at, hertz, seconds] of notes) {
    band.tone({
      at,
      hertz,
      seconds,
      loudness: 0.13,
      wave: "sawtooth",
      attack: 0.04,
      muffle: hertz * 3,
    });
  }
}

export const SOUNDS = {
  /** The rattle in the cup, then bone on oak. */
  throw(band) {
    for (const at of [0, 0.05, 0.1])
      band.noise({ at, hertz: about(900), seconds: 0.07, loudness: 0.7 });
    [0.24, 0.28, 0.33, 0.42, 0.47, 0.56].forEach((at, bounce) => {
      band.noise({
        at,
        hertz: about(2300),
        seconds: 0.05,
        loudness: 1 - bounce * 0.13,
        sharpness: 5,
      });
      if (bounce % 3 === 0)
        band.tone({ at, hertz: about(210), to: 130, seconds: 0.1, loudness: 0.25 });
    });
  },
  click(band) {
    band.noise({ at: 0, hertz: about(2600), seconds: 0.04, loudness: 0.7, sharpness: 6 });
    band.tone({ at: 0, hertz: 620, seconds: 0.05, loudness: 0.08 });
  },
  slide(band) {
    band.noise({ at: 0, hertz: 700, seconds: 0.34, loudness: 0.2, sharpness: 1, attack: 0.09 });
    band.noise({ at: 0.28, hertz: 1900, seconds: 0.05, loudness: 0.5 });
  },
  coins(band) {
    for (const at of [0, 0.07, 0.12, 0.22, 0.28]) {
      const hertz = about(3300);
      band.tone({ at, hertz, seconds: 0.3, loudness: 0.07 });
      band.tone({ at, hertz: hertz * 1.51, seconds: 0.18, loudness: 0.04 });
    }
  },
  /** Three voices, sinking. */
  groan(band) {
    for (const hertz of [147, 175, 208]) {
      band.tone({
        at: 0,
        hertz: about(hertz),
        to: hertz * 0.6,
        seconds: 1.3,
        loudness: 0.1,
        wave: "sawtooth",
        attack: 0.18,
        muffle: 620,
      });
    }
  },
  hotDice(band) {
    band.noise({ at: 0, hertz: 500, seconds: 0.8, loudness: 0.4, sharpness: 0.6, attack: 0.15 });
    [523, 659, 784, 1047].forEach((hertz, note) =>
      band.tone({ at: note * 0.07, hertz, seconds: 0.5, loudness: 0.14, wave: "triangle" }),
    );
  },
  /** Last orders. */
  bell(band) {
    for (const at of [0, 0.45]) {
      [1, 2, 2.4, 3, 4.2].forEach((partial) =>
        band.tone({ at, hertz: 587 * partial, seconds: 2 / partial, loudness: 0.14 / partial }),
      );
    }
  },
  fanfare(band) {
    horn(band, [
      [0, 392, 0.3],
      [0.15, 392, 0.3],
      [0.3, 523, 0.5],
      [0.55, 659, 0.4],
      [0.75, 784, 1.8],
      [0.75, 523, 1.8],
    ]);
  },
  /** A little late, to stay clear of the coins or the groan that ended the last turn. */
  knock(band) {
    for (const at of [0.45, 0.62]) {
      band.tone({ at, hertz: 190, to: 95, seconds: 0.13, loudness: 0.45 });
      band.noise({ at, hertz: 620, seconds: 0.06, loudness: 0.7 });
    }
  },
} satisfies Record<string, (band: Instruments) => void>;

export type Sound = keyof typeof SOUNDS;
