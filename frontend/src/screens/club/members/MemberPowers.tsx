import { useState } from "react";
import type { Standing } from "@/protocol";
import { showRefusal } from "@/kit/server/connection";
import { Button, Field, NAME_LENGTH, Tick } from "@/kit/ui";
import { ActDialog } from "../ActDialog";
import { AmendDialog } from "../AmendDialog";
import { useClub } from "../club";
import { clubWords } from "@/features/clubs/words";
import { replaceLink } from "../settings/replaceLink";
import { NameBoard } from "./NameBoard";
import { alphabetical } from "./names";
import { Tally } from "./Tally";

type Power = "rename" | "tally" | "appoint" | "dismiss" | "free" | "merge" | "remove";

interface PowerProps {
  member: Standing;
  onClose(): void;
}

/** A keeper's powers over one member. */
export function MemberPowers({ member, onGone }: { member: Standing; onGone(): void }) {
  const { act } = useClub();
  const [power, setPower] = useState<Power>();
  const words = clubWords().keep;
  const { id, name } = member;
  const onClose = () => setPower(undefined);
  const powers: Power[] = member.keeper
    ? ["rename", "tally", "dismiss"]
    : [
        "rename",
        "tally",
        "appoint",
        ...(member.picked ? ["free" as const] : []),
        "merge",
        "remove",
      ];

  const questions = {
    appoint: () => act({ type: "set_keeper", member: id, keeper: true }),
    dismiss: () => act({ type: "set_keeper", member: id, keeper: false }),
    free: () => act({ type: "unlock_member", member: id }),
  };
  function dialog(power: Power) {
    if (power === "rename") return <Rename {...{ member, onClose }} />;
    if (power === "tally") return <Tally {...{ member, onClose }} />;
    if (power === "merge") return <Merge {...{ member, onClose, onGone }} />;
    if (power === "remove") return <Remove {...{ member, onClose, onGone }} />;
    return (
      <ActDialog
        title={words[power]}
        action={words[power]}
        onAct={questions[power]}
        onClose={onClose}
      >
        <p>{words.about[power](name)}</p>
      </ActDialog>
    );
  }

  return (
    <>
      <h3 className="ruled-heading">{words.title}</h3>
      <div className="button-row">
        {powers.map((each) => (
          <Button key={each} onClick={() => setPower(each)}>
            {words[each]}
          </Button>
        ))}
      </div>
      {power && dialog(power)}
    </>
  );
}

function Rename({ member, onClose }: PowerProps) {
  const { act } = useClub();
  const [name, setName] = useState(member.name);
  const words = clubWords().keep;
  return (
    <ActDialog
      title={words.rename}
      onAct={() => act({ type: "rename_member", member: member.id, name })}
      onClose={onClose}
    >
      <Field label={words.newName} most={NAME_LENGTH} value={name} onValue={setName} />
    </ActDialog>
  );
}

/** The link is the club's only key, so whoever has used it is out only once it is replaced. */
function Remove({ member, onClose, onGone }: PowerProps & { onGone(): void }) {
  const { act } = useClub();
  const [keepOut, setKeepOut] = useState(Boolean(member.picked));
  const words = clubWords().keep;
  function onRemoved() {
    onGone();
    if (keepOut) replaceLink(act).catch(showRefusal);
  }
  return (
    <AmendDialog
      final
      title={words.remove}
      action={words.remove}
      command={{ type: "remove_member", member: member.id }}
      onAmended={onRemoved}
      onClose={onClose}
    >
      <p>{words.about.remove(member.name)}</p>
      <Tick label={words.keepOut} ticked={keepOut} onTick={setKeepOut} />
      {keepOut && <p className="small-print">{clubWords().settings.replaceAbout}</p>}
    </AmendDialog>
  );
}

function Merge({ member, onClose, onGone }: PowerProps & { onGone(): void }) {
  const { view } = useClub();
  const [into, setInto] = useState<Standing>();
  const words = clubWords().keep;
  return (
    <AmendDialog
      final
      title={words.merge}
      action={words.merge}
      ready={Boolean(into)}
      command={{ type: "merge_members", member: member.id, into: into?.id ?? "" }}
      onAmended={onGone}
      onClose={onClose}
    >
      <p>{words.mergeWho(member.name)}</p>
      <NameBoard
        members={alphabetical(view.members.filter(({ id }) => id !== member.id))}
        pressed={({ id }) => id === into?.id}
        onTap={setInto}
      />
      <p role="status">{into && words.mergeInto(member.name, into.name)}</p>
    </AmendDialog>
  );
}
