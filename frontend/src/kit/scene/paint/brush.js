// Tools for the textures in ../art, which scripts/paint_textures.py paints once, ahead of time.

export const clamp = (value, low = 0, high = 1) => Math.min(high, Math.max(low, value));
export const mix = (from, to, share) => from.map((part, at) => part + (to[at] - part) * share);
export const wrap = (value) => ((value % 1) + 1) % 1;
export const shade = (colour, light) => colour.map((part) => part * light);

export function ramp(from, to, value) {
  const share = clamp((value - from) / (to - from));
  return share * share * (3 - 2 * share);
}

export function hash(x, y = 0) {
  let bits = Math.imul(x, 374761393) + Math.imul(y, 668265263) + 1013904223;
  bits = Math.imul(bits ^ (bits >>> 13), 1274126177);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

export function random(seed) {
  let drawn = 0;
  return (low = 0, high = 1) => low + (high - low) * hash(seed, drawn++);
}

/** Smooth noise from 0 to 1, which repeats after `period`. */
export function noise(x, y, period = 4096) {
  const [left, top] = [Math.floor(x), Math.floor(y)];
  const tiled = (cell) => ((cell % period) + period) % period;
  const corner = (dx, dy) => hash(tiled(left + dx), tiled(top + dy));
  const [across, down] = [ramp(0, 1, x - left), ramp(0, 1, y - top)];
  const upper = corner(0, 0) * (1 - across) + corner(1, 0) * across;
  const lower = corner(0, 1) * (1 - across) + corner(1, 1) * across;
  return upper * (1 - down) + lower * down;
}

export function clouds(x, y, octaves, period = 4096) {
  let sum = 0;
  for (let octave = 0, scale = 1; octave < octaves; octave++, scale *= 2) {
    sum += (noise(x * scale + octave * 17, y * scale, period * scale) - 0.5) / scale ** 0.8;
  }
  return sum;
}

/**
 * Which stone a point is on, and how far it is from that stone's rounded edge.
 * Each of `courses` is where a row of stones starts, and where its joints fall.
 */
export function stoneAt(x, y, courses, corner) {
  const course = courses.findLastIndex(([top]) => top <= y);
  const [top, joints] = courses[course];
  const toJoint = Math.min(...joints.map((joint) => Math.abs(wrap(x - joint + 0.5) - 0.5)));
  const toCourse = Math.min(y - top, (courses[course + 1]?.[0] ?? 1) - y);
  return {
    id: course * 9 + (joints.filter((joint) => joint < x).length % joints.length),
    edge: corner - Math.hypot(Math.max(0, corner - toJoint), Math.max(0, corner - toCourse)),
  };
}

function blank(size) {
  return Object.assign(document.createElement("canvas"), { width: size, height: size });
}

/** Draws on a 1000-unit square, and gives back a way to read how much ink is at (u, v). */
export function stencil(size, draw) {
  const pen = blank(size).getContext("2d");
  pen.scale(size / 1000, size / 1000);
  pen.lineCap = "round";
  draw(pen);
  const { data } = pen.getImageData(0, 0, size, size);
  return (u, v) => data[(Math.round(v * size) * size + Math.round(u * size)) * 4 + 3] / 255;
}

/** Paints `surface(u, v)`, which gives a colour and a height, lit from the upper left. */
export function relief(size, surface) {
  const canvas = blank(size);
  const image = new ImageData(size, size);
  const points = Array.from({ length: size * size }, (_, at) =>
    surface((at % size) / size, Math.floor(at / size) / size),
  );
  const height = (x, y) => points[((y + size) % size) * size + ((x + size) % size)].height;
  points.forEach(({ colour, alpha = 1 }, at) => {
    const [x, y] = [at % size, Math.floor(at / size)];
    const slope = 0.6 * (height(x + 1, y) - height(x - 1, y)) + height(x, y + 1) - height(x, y - 1);
    image.data.set([...shade(colour, clamp(1 + slope, 0.35, 1.7)), alpha * 255], at * 4);
  });
  canvas.getContext("2d").putImageData(image, 0, 0);
  return canvas;
}
