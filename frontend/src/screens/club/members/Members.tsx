import { useState } from "react";
import { FailureNote } from "@/kit/server/useAttempt";
import { useClub } from "../club";
import { clubWords } from "@/features/clubs/words";
import { Badge } from "./Badge";
import { MemberCard } from "./MemberCard";
import { NameBoard } from "./NameBoard";
import { alphabetical } from "./names";
import { useAddMembers } from "./useAddMembers";

export function Members() {
  const { view, you } = useClub();
  const { add, addList, failure } = useAddMembers();
  const [open, setOpen] = useState<string>();
  const words = clubWords();
  const adding = {
    label: words.names.addMember,
    run: (name: string) => add({ type: "add_member", name }),
  };
  return (
    <>
      <h2 className="ruled-heading" aria-live="polite">
        {words.member.count(view.members.length)}
      </h2>
      <NameBoard
        members={alphabetical(view.members)}
        most={30}
        mark={(member) => <Badge {...member} />}
        onTap={({ id }) => setOpen(id)}
        newName={you && [adding]}
        onList={you && addList}
      />
      <FailureNote failure={failure} />
      <p className="small-print">{you?.keeper ? words.member.keeperHint : words.member.hint}</p>
      {open && <MemberCard id={open} season="all" onClose={() => setOpen(undefined)} />}
    </>
  );
}
