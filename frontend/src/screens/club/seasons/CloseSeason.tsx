import { useState } from "react";
import { clubWords } from "@/features/clubs/words";
import { listOf } from "@/kit/i18n/format";
import { notify } from "@/kit/ui/notify";
import { ActDialog } from "../ActDialog";
import { presentSeason, seasonName, useClub } from "../club";
import { leadersOf } from "../standings/figures";
import { TitleFields } from "./TitleFields";

export function CloseSeason({ onClose }: { onClose(): void }) {
  const { view, act } = useClub();
  const [title, setTitle] = useState({ name: "", champion: "" });
  // Another keeper may close it while this dialog is open.
  const [season] = useState(() => presentSeason(view));
  const words = clubWords().settings;
  const leaders = leadersOf(view.members).map(({ name }) => name);
  const chosen = view.members.find(({ id }) => id === title.champion);
  const crowned = chosen ? [chosen.name] : leaders;

  async function close() {
    const champion = title.champion || undefined;
    await act({ type: "close_season", season: season.number, name: title.name, champion });
    const say = crowned.length > 1 ? words.share : words.crowned;
    if (crowned.length > 0) notify({ kind: "offer", text: say(listOf(crowned)) });
  }
  return (
    <ActDialog title={words.closeSeason} action={words.closeSeason} onAct={close} onClose={onClose}>
      <p>{words.closeAbout}</p>
      <TitleFields
        title={title}
        onTitle={setTitle}
        nameLabel={words.seasonName}
        namePlaceholder={seasonName(season)}
        unchosen={leaders.length > 0 ? words.leader(listOf(leaders)) : words.noLeader}
      />
      {crowned.length > 1 && <p role="status">{words.level(listOf(crowned))}</p>}
    </ActDialog>
  );
}
