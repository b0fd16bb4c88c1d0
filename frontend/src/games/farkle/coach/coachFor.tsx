import { lazy, Suspense, type ComponentType } from "react";
import type { TableLink } from "@/kit/net/link";
import type { FarkleState } from "@/protocol";
import { contenders } from "./contenders";
import type { CoachProps } from "./panel/Coach";

// If its code can't be fetched, the game goes on without it.
const Coach = lazy<ComponentType<CoachProps>>(() =>
  import("./panel/Coach").catch(() => ({ default: () => null })),
);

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
