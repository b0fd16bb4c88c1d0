/** The width and height of a card, in ems. */
type Card = [number, number];

export const LEADER_CARD: Card = [5.4, 2.9];
/** The smallest writing that reads across a hall, as a share of the height that the cards have. */
const READABLE = 1 / 30;

export function fullCard(seats: number): Card {
  return [9.6, 2.5 + 1.2 * seats];
}

/** Cards stand in as many columns as lets their writing be biggest in a space of this `shape`. */
export function layoutOf(count: number, [width, height]: Card, shape: number) {
  const layouts = Array.from({ length: count }, (_, at) => {
    const columns = at + 1;
    const rows = Math.ceil(count / columns);
    const [wide, high] = [columns * width, rows * height];
    return { columns, rows, wide, high, size: Math.min(shape / wide, 1 / high) };
  });
  return layouts.reduce((best, each) => (each.size > best.size ? each : best));
}

/** How many cards go on a page, if they are shared evenly among the fewest that can be read. */
export function cardsAPage(count: number, card: Card, shape: number): number {
  for (let pages = 1; pages < count; pages++) {
    const size = Math.ceil(count / pages);
    if (layoutOf(size, card, shape).size >= READABLE) return size;
  }
  return 1;
}
