import { useState } from "react";
import { navigate } from "@/kit/navigation/router";
import { notify } from "@/kit/ui/notify";
import { Button, Field } from "@/kit/ui";
import { ActDialog } from "../ActDialog";
import { useClub } from "../club";
import { SaveClub } from "../files/SaveClub";
import { spellsOut } from "../members/names";
import { clubWords } from "@/features/clubs/words";
import { CloseSeason } from "../seasons/CloseSeason";
import { PastSeasons } from "../seasons/PastSeasons";
import { replaceLink } from "./replaceLink";

const POWERS = {
  closeSeason: CloseSeason,
  pastSeasons: PastSeasons,
  rename: Rename,
  saveClub: SaveClub,
  replace: ReplaceLink,
  delete: Delete,
};
const ICONS = {
  closeSeason: "crown",
  pastSeasons: "scroll",
  rename: "quill",
  saveClub: "download",
  replace: "link",
  delete: "flame",
} as const;
type Power = keyof typeof POWERS;

interface PowerProps {
  onClose(): void;
}

/** A keeper's powers over the whole club. */
export function ClubPowers() {
  const [power, setPower] = useState<Power>();
  const Asking = power && POWERS[power];
  return (
    <div className="club-powers">
      {(Object.keys(POWERS) as Power[]).map((each) => (
        <Button key={each} icon={ICONS[each]} onClick={() => setPower(each)}>
          {clubWords().settings[each]}
        </Button>
      ))}
      {Asking && <Asking onClose={() => setPower(undefined)} />}
    </div>
  );
}

function Rename({ onClose }: PowerProps) {
  const { view, act } = useClub();
  const [name, setName] = useState(view.name);
  const words = clubWords();
  return (
    <ActDialog
      title={words.settings.rename}
      ready={Boolean(name.trim())}
      onAct={() => act({ type: "configure_club", name })}
      onClose={onClose}
    >
      <Field label={words.found.name} maxLength={40} value={name} onValue={setName} />
    </ActDialog>
  );
}

function ReplaceLink({ onClose }: PowerProps) {
  const { act } = useClub();
  const words = clubWords().settings;
  const replace = () => replaceLink(act);
  return (
    <ActDialog final title={words.replace} action={words.replace} onAct={replace} onClose={onClose}>
      <p>{words.replaceAbout}</p>
    </ActDialog>
  );
}

function Delete({ onClose }: PowerProps) {
  const { view, act } = useClub();
  const [typed, setTyped] = useState("");
  const words = clubWords().settings;
  async function remove() {
    await act({ type: "delete_club" });
    navigate("", { replace: true });
    notify({ kind: "offer", text: words.deleted(view.name) });
  }
  return (
    <ActDialog
      final
      title={words.delete}
      action={words.delete}
      ready={spellsOut(view.name, typed)}
      onAct={remove}
      onClose={onClose}
    >
      <p>{words.deleteAbout}</p>
      <Field label={words.typeName(view.name)} value={typed} onValue={setTyped} />
    </ActDialog>
  );
}
