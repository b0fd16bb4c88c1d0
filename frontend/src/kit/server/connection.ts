import { useStore } from "@/kit/browser/signal";
import { Refused, type Command, type TableLink } from "@/kit/net/link";
import { EntropyMixer } from "@/kit/net/entropy";
import { bigScreen, player } from "@/kit/net/identity";
import { Session, type View } from "@/kit/net/session";
import {
  browserNetwork,
  followPageLifecycle,
  reloadOnUpgrade,
} from "@/kit/net/socket/browserNetwork";
import type { Advised, Tale } from "@/protocol";
import { route } from "@/kit/navigation/router";
import { notify } from "@/kit/ui/notify";
import { explain } from "./refusals";

/** The page's one connection. */
export const session = new Session(browserNetwork, route.get().page === "tv" ? bigScreen : player);
const mixer = new EntropyMixer(session);
followPageLifecycle(session);
reloadOnUpgrade(session);

let screen = location.pathname;
route.subscribe(() => {
  if (screen !== location.pathname) session.withdrawActs();
  screen = location.pathname;
});

export function useView(): View {
  return useStore(session.view);
}

/** Rejects with `Refused`, which is the caller's to show. */
export async function send(command: Command): Promise<void> {
  await (command.type === "start" ? mixer.start() : session.request(command));
}

export function showRefusal(error: unknown): void {
  // A stale move is the second half of a double click.
  if (error instanceof Refused && error.code === "stale") return;
  notify({ kind: "refusal", text: explain(error) });
}

/** Sends a command whose refusal needs no more than showing. */
export function sendAndShowRefusal(command: Command): void {
  send(command).catch(showRefusal);
}

export function linkTo(room: string, me: string): TableLink {
  return {
    room,
    me,
    send(command, how) {
      const answered = send(command);
      if (!how?.quietly) answered.catch(showRefusal);
      return answered;
    },
    advise: async (step) => (await session.request({ type: "advise", step })) as Advised,
    recall: async () => (await session.request({ type: "recall", sheet: true })) as Tale,
    lift: (dice, step) => session.lift(dice, step),
    onUpdate: session.updates.listen,
    onLifted: session.lifts.listen,
    now: () => session.now(),
  };
}
