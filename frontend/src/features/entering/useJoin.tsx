import { askIsThatYou } from "@/features/comingBack/question";
import { FailureNote, useAttempt, type Failure } from "@/kit/server/useAttempt";
import { t } from "@/kit/i18n";
import { player } from "@/kit/net/identity";
import { Refused } from "@/kit/net/link";
import { NAME_LENGTH, whyTooLong } from "@/kit/ui";
import type { Join } from "@/protocol";
import { enter, newcomer } from "./enter";
import { Namesake } from "./Namesake";

/** Whether a visitor who was refused a seat in this way can still watch. */
export function mayStillWatch(failure?: Failure): boolean {
  return failure?.code === "room_full" || failure?.code === "wrong_phase";
}

/** Asks for a place at `room`. `outcome` shows a refusal, or the question that it raises. */
export function useJoin(room: string, typedName: string) {
  const { attempt, busy, failure, fail } = useAttempt();
  const name = typedName.trim();
  const words = t.app.door;

  function asVisitor(work: () => Promise<void>) {
    // The field itself already says that the name is too long.
    if (whyTooLong(name, NAME_LENGTH)) return fail(undefined);
    if (name) player.keepName(name);
    void attempt(work);
  }
  const ask = (more: Pick<Join, "ask_if_known" | "as_member">) =>
    enter({ type: "join", room, ...more, ...newcomer(name) });
  const join = () => asVisitor(() => ask({ ask_if_known: true }));
  const asMember = () =>
    ask({ as_member: true }).catch((error) => {
      if (!(error instanceof Refused && error.code === "name_locked")) throw error;
      askIsThatYou(name);
    });
  const watch = (claim?: true) =>
    asVisitor(() => enter({ type: "watch", room, name: name || undefined, claim }));

  const isMember = failure?.code === "name_of_member";
  const outcome =
    isMember || failure?.code === "name_at_table" ? (
      <Namesake
        name={name}
        isMember={isMember}
        onYes={() => (isMember ? asVisitor(asMember) : watch(true))}
        onNo={() => asVisitor(() => ask({}))}
        onClose={() => fail(undefined)}
      />
    ) : (
      <FailureNote
        id="door-failure"
        failure={failure?.code === "wrong_phase" ? { ...failure, text: words.underWay } : failure}
      />
    );
  return { join, watch, asVisitor, busy, failure, fail, outcome };
}
