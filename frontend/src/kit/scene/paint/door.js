import { clouds, hash, mix, noise, ramp, relief, shade, stoneAt, wrap } from "./brush.js";

const COURSES = [0, 0.13, 0.24, 0.39, 0.5, 0.63, 0.77, 0.87].map((top, course) => {
  const count = 4 + Math.floor(hash(course, 5) * 2.5);
  const joint = (_, at) => wrap((at + 0.5 * hash(course, at)) / count + hash(course, 40));
  return [top, Array.from({ length: count }, joint)];
});

/** Rough masonry, in a tile that repeats without a seam. */
export function wall(size) {
  return relief(size, (u, v) => {
    const rough = (scale, shift, octaves) => clouds(u * scale + shift, v * scale, octaves, scale);
    const [x, y] = [wrap(u + 0.02 * rough(8, 0, 4)), wrap(v + 0.02 * rough(8, 3, 4))];
    const { id, edge } = stoneAt(x, y, COURSES, 0.034);
    const stone = mix([150, 116, 78], [122, 106, 88], hash(id, 1));
    const light =
      (0.7 + 0.36 * hash(id) + 0.26 * rough(12, 5, 5)) * (0.7 + 0.3 * ramp(0, 0.03, edge));
    return {
      colour: mix([44, 34, 24], shade(stone, light), ramp(0.003, 0.009, edge)),
      height: 2 * ramp(0, 0.024, edge) + 1.2 * rough(9, id, 5) + 0.2 * rough(48, 1, 2),
    };
  });
}

/** Upright oak planks. The tile repeats from side to side, and is stretched to the door's height. */
export function planks(size) {
  const count = 6;
  return relief(size, (u, v) => {
    const [plank, across] = [Math.floor(u * count), wrap(u * count)];
    const drift = 0.5 * clouds(across * 1.3 + plank * 9, v * 3.2, 3);
    const rings = wrap((across + drift) * (4 + 3 * hash(plank)));
    const grain = 0.3 * rings ** 3 + 0.34 * noise((across + drift) * 46 + plank * 50, v * 9);
    const edge = Math.min(across, 1 - across) + 0.012 * clouds(plank * 7, v * 22, 2);
    const wood = mix([128, 78, 38], [52, 28, 12], grain + 0.34 * hash(plank, 3));
    return {
      colour: mix([14, 8, 4], wood, ramp(0.008, 0.035, edge)),
      height: 0.9 * ramp(0, 0.07, edge) - 0.4 * grain,
    };
  });
}
