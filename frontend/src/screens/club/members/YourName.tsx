import { FailureNote, useAttempt } from "@/kit/server/useAttempt";
import type { Standing } from "@/protocol";
import { Button, Dialog, holdTaps, useTapGuard } from "@/kit/ui";
import { useClub } from "../club";
import { clubWords } from "@/features/clubs/words";

/** Locking one's name, and giving it up. */
export function YourName({ you, onClose }: { you: Standing; onClose(): void }) {
  const { act } = useClub();
  const { attempt, failure } = useAttempt();
  const words = clubWords().you;
  const locked = Boolean(you.locked);
  return (
    <Dialog title={words.are(you.name)} onClose={onClose}>
      <div className="stack" {...useTapGuard(String(locked))}>
        <p>{words.trust}</p>
        <p role="status">
          <strong>
            {you.keeper ? words.keeperLocked : locked ? words.isLocked : words.isOpen}
          </strong>
        </p>
        {!you.keeper && (
          <Button
            icon="key"
            variant={locked ? "wood" : "brass"}
            onClick={() => attempt(() => act({ type: "lock_name", locked: !locked }))}
          >
            {locked ? words.unlock : words.lock}
          </Button>
        )}
        <p className="small-print">{words.otherDevices}</p>
        <FailureNote failure={failure} />
        {you.keeper ? (
          <p className="small-print">{words.keeperStays}</p>
        ) : (
          <>
            <Button
              icon="door"
              onClick={() => attempt(() => act({ type: "leave_club" }).then(holdTaps))}
            >
              {words.notMe(you.name)}
            </Button>
            <p className="small-print">{words.notMeWhy}</p>
          </>
        )}
      </div>
    </Dialog>
  );
}
