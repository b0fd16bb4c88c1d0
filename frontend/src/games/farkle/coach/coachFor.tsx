import { Suspense } from "react";
import type { TableLink } from "@/kit/net/link";
import { lazyPart } from "@/kit/ui/lazyPart";
import type { FarkleState } from "@/protocol";
import { contenders } from "./contenders";

const Coach = lazyPart(() => import("./panel/Coach"));

/** For `GameView`'s `coach`. Those still in the game get it only if the host allows hints. */
export function coachFor(link: TableLink, { bigScreen = false } = {}) {
  const me = bigScreen ? "" : link.me;
  return function coach(shown: FarkleState, lifted: readonly number[], busy: boolean) {
    const playing = contenders(shown).some((seat) => seat.owner === me);
    if (shown.phase !== "playing" || (playing && !shown.hints)) return null;
    return (
      <Suspense>
        <Coach key={shown.game} {...{ link, me, shown, lifted, busy }} />
      </Suspense>
    );
  };
}
