import { useState } from "react";
import { askAsInnkeeper } from "@/features/innkeeper/role";
import { innkeeperWords } from "@/features/innkeeper/words";
import { CopyLink } from "@/features/invite/CopyLink";
import { useGuestAddress } from "@/features/invite/guestAddress";
import { QrCode } from "@/features/invite/QrCode";
import { FailureNote, useAttempt } from "@/kit/server/useAttempt";
import { Button, isolate, Name } from "@/kit/ui";
import type { KeeperAnswer, LedgerClub, LedgerMember } from "@/protocol";

/** Any member may be chosen, since the keepers themselves may have gone for good. */
export function LetKeeperIn({ club }: { club: LedgerClub }) {
  const words = innkeeperWords().clubs;
  const { root, reachable, remark } = useGuestAddress();
  const [made, setMade] = useState<KeeperAnswer & { name: string }>();
  const { attempt, failure } = useAttempt();

  async function makeFor({ id, name }: LedgerMember) {
    const asked = { club: club.club, member: id };
    setMade({ name, ...(await askAsInnkeeper<KeeperAnswer>("POST", "/keeper-codes", asked)) });
  }

  if (made) {
    const link = `${root}c/${club.club}#keeper=${made.keeper_code}`;
    return (
      <div className="stack">
        <div className="invite-head">
          {reachable && <QrCode text={link} label={words.keeperLink} />}
          <p role="status" className="small-print">
            {`${words.give(isolate(made.name))} ${remark ?? ""}`}
          </p>
        </div>
        <CopyLink label={words.keeperLink} link={link} shareText={words.keeperLink} />
      </div>
    );
  }
  const keepersFirst = [...club.members].sort((a, b) => Number(b.keeper) - Number(a.keeper));
  return (
    <div className="stack">
      <p>{words.who}</p>
      <div className="button-row">
        {keepersFirst.map((member) => (
          <Button
            key={member.id}
            icon={member.keeper ? "crown" : undefined}
            onClick={() => attempt(() => makeFor(member))}
          >
            <Name>{member.name}</Name>
          </Button>
        ))}
      </div>
      <FailureNote failure={failure} />
    </div>
  );
}
