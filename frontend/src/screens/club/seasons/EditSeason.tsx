import { useState } from "react";
import { clubWords } from "@/features/clubs/words";
import type { SeasonView } from "@/protocol";
import { AmendDialog } from "../AmendDialog";
import { championsOf, seasonName, useClub, type ClubCommand } from "../club";
import { DayField } from "../DayField";
import { TitleFields } from "./TitleFields";

/** A closed season's last day, name and champion. Without a `season`, it adds a past one. */
export function EditSeason({ season, onClose }: { season?: SeasonView; onClose(): void }) {
  const { view } = useClub();
  const [chosen] = season?.chosen ? championsOf(season) : [];
  const [lastDay, setLastDay] = useState(season?.last_day ?? "");
  const [title, setTitle] = useState({ name: season?.name ?? "", champion: chosen?.member ?? "" });
  const words = clubWords().seasons;
  const { name, champion } = title;
  const command: ClubCommand = season
    ? {
        type: "edit_season",
        season: season.number,
        name,
        last_day: lastDay === season.last_day ? undefined : lastDay,
        champion: champion === chosen?.member ? undefined : champion,
      }
    : { type: "add_season", last_day: lastDay, name, champion: champion || undefined };

  return (
    <AmendDialog
      title={season ? seasonName(season) : words.add}
      command={command}
      onClose={onClose}
    >
      {!season && <p>{words.addAbout}</p>}
      <DayField label={words.lastDay} value={lastDay} onValue={setLastDay} />
      <TitleFields
        title={title}
        onTitle={setTitle}
        nameLabel={words.name}
        unchosen={words.byStandings}
        former={view.members.some(({ id }) => id === chosen?.member) ? undefined : chosen}
      />
    </AmendDialog>
  );
}
