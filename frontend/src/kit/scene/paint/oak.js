import { clamp, clouds, hash, mix, noise, ramp, random, relief, shade, stencil } from "./brush.js";

const PALE = [176, 118, 62];
const DARK = [84, 46, 20];
const KNOTS = [
  [0.27, 0.345],
  [0.74, 0.64],
  [0.58, 0.2],
  [0.36, 0.81],
];

/** A board cut along the trunk: the year rings cross its face as long arches. */
function grain(along, across, board, knot = 0) {
  const x = along + hash(board) * 40;
  const depth = 0.03 + 0.075 * noise(x * 1.3, board * 7) + along * 0.035 * (board % 2 ? 1 : -1);
  const wobble = 0.008 * clouds(x * 3, across * 22, 4) + 0.0016 * noise(x * 70, across * 420);
  const years = (Math.hypot(across + (hash(board, 1) - 0.5) * 0.1, depth) + wobble + knot) * 125;
  const ring = (years + noise(years * 0.7, board)) % 1;
  const late = ramp(0.35, 0.92, ring) * ramp(1, 0.9, ring);
  const pores = ramp(0.58, 0.9, noise(x * 46, across * 760));
  const streaks = clouds(x * 2.2, across * 75, 3);
  const dark = 0.2 + late * 0.3 + pores * 0.24 + streaks * 0.3 + hash(board, 2) * 0.24;
  return { colour: mix(PALE, DARK, clamp(dark)), height: -0.05 * late - 0.05 * pores };
}

function planks(u, v, count, knots = []) {
  const place = v * count + 0.012 * clouds(u * 14, v * 3, 3);
  const board = Math.floor(place);
  const edge = Math.min(place - board, 1 - (place - board)) / count;
  const toKnot = Math.min(9, ...knots.map(([x, y]) => Math.hypot((u - x) * 0.5, v - y)));
  const wood = grain(u, (place - board - 0.5) / count, board, 0.04 * Math.exp(-toKnot * 48));
  const gap = ramp(0.0008, 0.0026, edge);
  const light = (0.2 + 0.8 * gap) * (0.8 + 0.2 * ramp(0, 0.02, edge));
  return {
    colour: shade(wood.colour, light * (0.42 + 0.58 * ramp(0.002, 0.016, toKnot))),
    height: wood.height + 0.6 * ramp(0, 0.004, edge),
  };
}

function iron(u, v, share, rivet) {
  const rust = ramp(0, 0.5, clouds(u * 30, v * 30, 4));
  const dome = Math.sqrt(clamp(1 - rivet * rivet));
  return {
    colour: shade(
      mix([62, 55, 50], [74, 44, 24], rust),
      dome ? 1.45 : 0.5 + 0.5 * ramp(1, 1.7, rivet),
    ),
    height:
      1.1 * Math.sqrt(Math.sin(clamp(share) * Math.PI)) + 0.3 * noise(u * 90, v * 90) + dome * 2.2,
  };
}

function knifeMarks(pen) {
  const chance = random(5);
  const cut = (x, y, dx, dy, width) => {
    pen.beginPath();
    pen.moveTo(x, y);
    pen.quadraticCurveTo(x + dx / 2 + width, y + dy / 2 + width, x + dx, y + dy);
    pen.quadraticCurveTo(x + dx / 2 - width, y + dy / 2 - width / 2, x, y);
    pen.fill();
  };
  for (let group = 0; group < 46; group++) {
    const [x, y, turn] = [chance(60, 940), chance(60, 940), chance(0, 6.3)];
    pen.globalAlpha = chance(0.25, 0.8);
    for (let stroke = chance(0, 3); stroke > 0; stroke--) {
      const [length, angle] = [chance(14, 70), turn + chance(-0.3, 0.3)];
      cut(
        x + chance(-14, 14),
        y + chance(-14, 14),
        Math.cos(angle) * length,
        Math.sin(angle) * length,
        chance(0.6, 1.8),
      );
    }
  }
  for (let dent = 0; dent < 110; dent++)
    cut(chance(0, 1000), chance(0, 1000), chance(-5, 5), chance(2, 5), 1.6);
  pen.globalAlpha = 0.9;
  // Somebody's tally.
  for (const x of [0, 9, 19, 28, 48, 58]) cut(690 + x, 742 - x / 3, 6 + chance(-2, 2), 38, 2.8);
  cut(684, 772, 48, -30, 3.4);
}

function stains(pen) {
  pen.filter = "blur(1px)";
  const chance = random(3);
  for (const [x, y] of [
    [735, 300],
    [762, 322],
    [225, 620],
    [330, 745],
    [420, 190],
    [820, 540],
  ]) {
    for (let pass = 0; pass < 4; pass++) {
      const start = chance(0, 6.3);
      pen.globalAlpha = chance(0.2, 0.45);
      pen.lineWidth = chance(2, 5);
      pen.beginPath();
      pen.arc(x + chance(-1, 1), y + chance(-1, 1), 36, start, start + chance(2.5, 5.6));
      pen.stroke();
    }
  }
}

function polar(u, v) {
  return [Math.hypot(u - 0.5, v - 0.5), Math.atan2(v - 0.5, u - 0.5) / (2 * Math.PI) + 0.5];
}

/** How far a point is from the nearest of `count` studs on a circle, in stud radii. */
function stud(radius, turn, circle, count, size) {
  const along = (((turn * count) % 1) - 0.5) * ((2 * Math.PI * circle) / count);
  return Math.hypot(along, radius - circle) / size;
}

/** Curved pieces of wood, jointed end to end into a ring. */
function felloes(radius, turn, inner, outer, count) {
  const piece = Math.floor(turn * count);
  const joint = (0.5 - Math.abs(((turn * count) % 1) - 0.5)) * (3 / count);
  const edge = Math.min(joint, radius - inner, outer - radius);
  const wood = grain(turn * 3, radius - inner + 0.03, piece + 20);
  return {
    colour: shade(wood.colour, 0.2 + 0.55 * ramp(0.0004, 0.0026, edge)),
    height: wood.height + 0.9 * ramp(0, 0.006, edge),
  };
}

export function table(size) {
  const [cuts, rings] = [stencil(size, knifeMarks), stencil(size, stains)];
  return relief(size, (u, v) => {
    const [radius, turn] = polar(u, v);
    const alpha = ramp(0.5, 0.4985, radius);
    if (radius > 0.482) {
      return {
        ...iron(u, v, (radius - 0.482) / 0.018, stud(radius, turn, 0.491, 40, 0.0052)),
        alpha,
      };
    }
    const { colour, height } =
      radius > 0.44
        ? felloes(radius, turn, 0.44, 0.482, 10)
        : planks(u + (v - 0.5) * 0.1, v - (u - 0.5) * 0.1, 7, KNOTS);
    const grime =
      1 + 0.22 * clouds(u * 5, v * 5, 5) - 0.25 * ramp(0.4, 0.44, radius) * (radius <= 0.44);
    const candle = 1.16 - 0.66 * ramp(0.05, 0.62, Math.hypot(u - 0.47, v - 0.45));
    const marked = (1 - 0.5 * rings(u, v)) * (1 - 0.45 * cuts(u, v));
    return { colour: shade(colour, grime * candle * marked), height: height - 0.5 * cuts(u, v) };
  });
}

export function barrel(size) {
  return relief(size, (u, v) => {
    const [radius, turn] = polar(u, v);
    const alpha = ramp(0.5, 0.494, radius);
    const side = 0.75 - 0.6 * (u + v - 1);
    if (radius > 0.47 || (radius > 0.4 && radius < 0.43)) {
      const hoop = iron(u / 3, v / 3, (radius - (radius > 0.45 ? 0.47 : 0.4)) / 0.03, 9);
      return { colour: shade(hoop.colour, side), height: hoop.height / 2, alpha };
    }
    if (radius > 0.36) {
      const staves = felloes(radius, turn, 0.36, 0.47, 22);
      return {
        colour: shade(staves.colour, radius > 0.4 ? side * 0.7 : 0.95),
        height: staves.height / 2,
      };
    }
    const lid = planks(u * 0.6, v * 0.6, 11);
    const sunk = 0.7 - 0.45 * ramp(0.28, 0.38, Math.hypot(u - 0.53, v - 0.54));
    const bung = Math.hypot(u - 0.6, v - 0.42);
    const light = sunk * (0.35 + 0.65 * ramp(0, 0.012, Math.abs(bung - 0.045)));
    return {
      colour: shade(lid.colour, light),
      height: lid.height / 2 + 0.6 * ramp(0.045, 0.03, bung),
    };
  });
}
