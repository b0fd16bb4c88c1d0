import { expect, test } from "vitest";
import { cardsAPage, fullCard, layoutOf, LEADER_CARD } from "./layout";

const [SHAPE, HEIGHT_AT_540] = [1.45, 440];

test("a dozen tables of four are shown whole", () => {
  expect(cardsAPage(12, fullCard(4), SHAPE)).toBe(12);
});

test.each([2, 3, 4, 6, 12])("a draw of 200 at tables of %i is never in small print", (seats) => {
  const size = cardsAPage(Math.ceil(200 / seats), fullCard(seats), SHAPE);
  expect(layoutOf(size, fullCard(seats), SHAPE).size * HEIGHT_AT_540).toBeGreaterThan(14.5);
});

test("the leaders of 50 tables can be read at once", () => {
  expect(layoutOf(50, LEADER_CARD, SHAPE).size * HEIGHT_AT_540).toBeGreaterThan(16);
});
