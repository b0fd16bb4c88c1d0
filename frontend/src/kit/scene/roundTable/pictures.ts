import candle from "../art/candle.svg";
import chair from "../art/chair.svg";
import coins from "../art/coins.svg";
import supper from "../art/supper.svg";
import tankard from "../art/tankard.svg";

/** A browser may forget a picture that nothing holds. */
const held: HTMLImageElement[] = [];

/** Has the table's pictures fetched and read, so that they don't hold up its first drawing. */
export function loadTablePictures(): void {
  if (held.length) return;
  for (const src of [chair, supper, tankard, coins, candle])
    held.push(Object.assign(new Image(), { src }));
}
