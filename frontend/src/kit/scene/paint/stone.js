import {
  clouds,
  hash,
  mix,
  noise,
  ramp,
  random,
  relief,
  shade,
  stencil,
  stoneAt,
  wrap,
} from "./brush.js";

const COURSES = [
  [0, [0.08, 0.4, 0.62, 0.86]],
  [0.21, [0.2, 0.52, 0.76, 0.98]],
  [0.37, [0.05, 0.33, 0.68]],
  [0.62, [0.17, 0.44, 0.6, 0.9]],
  [0.8, [0.27, 0.54, 0.77, 0.99]],
];

function straw(pen) {
  const chance = random(11);
  for (let heap = 0; heap < 16; heap++) {
    const [x, y, turn] = [chance(90, 910), chance(90, 910), chance(0, 3)];
    for (let stalk = chance(0, 6); stalk > 0; stalk--) {
      const [left, top] = [x + chance(-30, 30), y + chance(-30, 30)];
      const [angle, length] = [turn + chance(-0.8, 0.8), chance(20, 58)];
      const [dx, dy] = [Math.cos(angle) * length, Math.sin(angle) * length];
      pen.globalAlpha = chance(0.4, 0.9);
      pen.lineWidth = chance(1.2, 2.2);
      pen.beginPath();
      pen.moveTo(left, top);
      pen.quadraticCurveTo(left + dx / 2 + chance(-5, 5), top + dy / 2, left + dx, top + dy);
      pen.stroke();
    }
  }
}

/** A tile that repeats without a seam. */
export function floor(size) {
  const stalks = stencil(size, straw);
  return relief(size, (u, v) => {
    const rough = (scale, shift, octaves) => clouds(u * scale + shift, v * scale, octaves, scale);
    const [x, y] = [wrap(u + 0.016 * rough(7, 0, 5)), wrap(v + 0.016 * rough(7, 3, 5))];
    const { id, edge } = stoneAt(x, y, COURSES, 0.028);
    const face = ramp(0.002, 0.007, edge);
    const layers = rough(6, id, 5);
    const flakes = ramp(0.1, 0.14, layers) + ramp(-0.25, -0.21, layers);
    const stone = mix([118, 92, 64], [98, 84, 68], hash(id, 1));
    const light =
      (0.72 + 0.36 * hash(id) + 0.3 * rough(10, 5, 5)) * (0.72 + 0.28 * ramp(0, 0.028, edge));
    const colour = mix([26, 20, 14], shade(stone, light), face);
    return {
      colour: mix(colour, [168, 128, 58], stalks(u, v)),
      height:
        1.1 * ramp(0, 0.016, edge) +
        0.2 * flakes +
        1.1 * layers +
        0.22 * rough(40, 1, 3) +
        0.07 * noise(u * 200, v * 200, 200) +
        0.3 * stalks(u, v),
    };
  });
}

/** A sheet with a torn, browned edge, to be cut in nine by `border-image`. */
export function parchment(size) {
  return relief(size, (u, v) => {
    const corner = 0.03;
    const inside = (at) => Math.max(0, corner - Math.min(at, 1 - at));
    const straight = Math.min(u, v, 1 - u, 1 - v);
    const rounded = straight > corner ? straight : corner - Math.hypot(inside(u), inside(v));
    const nicks = ramp(0.78, 1, noise(u * 44, v * 44));
    const edge = rounded - 0.007 - 0.008 * clouds(u * 14, v * 14, 4) - 0.007 * nicks;
    const age = 0.26 + 0.36 * clouds(u * 4, v * 4, 6) + 0.55 * ramp(0.1, 0, edge) ** 2;
    const sheet = mix([246, 229, 187], [205, 168, 106], Math.max(0, age));
    return {
      colour: mix([104, 62, 24], sheet, 0.25 + 0.75 * ramp(0, 0.009, edge)),
      height: 0.11 * clouds(u * 9, v * 9, 5),
      alpha: ramp(-0.001, 0.002, edge),
    };
  });
}
