import { FailureNote, useAttempt, type Failure } from "@/kit/server/useAttempt";
import { t } from "@/kit/i18n";
import { player } from "@/kit/net/identity";
import { Button, Dialog } from "@/kit/ui";
import { enter, newcomer } from "./enter";

/** The refusals that leave a visitor free to watch. */
export function leavesWatching(failure?: Failure): boolean {
  return failure?.code === "room_full" || failure?.code === "wrong_phase";
}

/** Asks for a place at `room`. `outcome` shows a refusal, or the question that it raises. */
export function useJoining(room: string, typedName: string) {
  const { attempt, busy, failure, fail } = useAttempt();
  const name = typedName.trim();
  const words = t.app.door;

  function asVisitor(work: () => Promise<void>) {
    if (name) player.keepName(name);
    void attempt(work);
  }
  const join = (ask_if_absent = true) =>
    asVisitor(() => enter({ type: "join", room, ask_if_absent, ...newcomer(name) }));
  const watch = (claim?: true) =>
    asVisitor(() => enter({ type: "watch", room, name: name || undefined, claim }));

  const outcome =
    failure?.code === "name_of_absent" ? (
      <Dialog title={words.isThatYou} onClose={() => fail(undefined)}>
        <div className="stack">
          <p>{words.namesake(name)}</p>
          <Button variant="brass" icon="key" onClick={() => watch(true)}>
            {words.thatIsMe}
          </Button>
          <Button onClick={() => join(false)}>{words.notMe}</Button>
        </div>
      </Dialog>
    ) : (
      <FailureNote
        id="door-failure"
        failure={failure?.code === "wrong_phase" ? { ...failure, text: words.underWay } : failure}
      />
    );
  return { join, watch, asVisitor, busy, failure, fail, outcome };
}
