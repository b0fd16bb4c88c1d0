import { useState } from "react";
import { notify } from "@/kit/ui/notify";
import { Field } from "@/kit/ui";
import { ActDialog } from "../ActDialog";
import { presentSeason, seasonName, useClub } from "../club";
import { alphabetical } from "../members/names";
import { leaderOf } from "../standings/figures";
import { clubWords } from "@/features/clubs/words";

export function CloseSeason({ onClose }: { onClose(): void }) {
  const { view, act } = useClub();
  const [name, setName] = useState("");
  const [champion, setChampion] = useState("");
  // Another keeper may close it while this dialog is open.
  const [season] = useState(() => presentSeason(view));
  const words = clubWords().settings;
  const leader = leaderOf(view.members);

  async function close() {
    const crowned = view.members.find(({ id }) => id === champion) ?? leader;
    await act({
      type: "close_season",
      season: season.number,
      name,
      champion: champion || undefined,
    });
    if (crowned) notify({ kind: "offer", text: words.crowned(crowned.name) });
  }
  return (
    <ActDialog
      final
      title={words.closeSeason}
      action={words.closeSeason}
      onAct={close}
      onClose={onClose}
    >
      <p>{words.closeAbout}</p>
      <Field
        label={words.seasonName}
        placeholder={seasonName(season)}
        maxLength={40}
        value={name}
        onValue={setName}
      />
      <label className="field">
        <span>{words.champion}</span>
        <select value={champion} onChange={({ target }) => setChampion(target.value)}>
          <option value="">{leader ? words.leader(leader.name) : words.noLeader}</option>
          {alphabetical(view.members).map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      </label>
    </ActDialog>
  );
}
