// A small script of its own, which asks after a linked table while the rest of the page loads.
// Whatever it imports has to arrive before it can run.
import { takeFirstLook } from "@/features/entering/preview";
import { route } from "@/kit/navigation/router";
import { openSocketAhead } from "@/kit/net/socket/opening";

const linked = route.get();
if (linked.page === "table") {
  void takeFirstLook(linked.room);
  openSocketAhead();
}
