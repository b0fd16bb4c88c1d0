import type { Standings } from "@/protocol";
import { presentSeason, seasonName, useClub } from "../club";
import { useClubRoute } from "../reading/useClubRoute";
import { clubWords } from "@/features/clubs/words";

/** A season is its number, "all", or "" for whichever is the present one. */
export function useStandings(season: string) {
  const { view } = useClub();
  const { answer, failure } = useClubRoute<Standings>(season && `standings?season=${season}`);
  return { members: season ? answer?.members : view.members, failure };
}

export function SeasonChoice(props: { season: string; onChoose(season: string): void }) {
  const { view } = useClub();
  const words = clubWords().season;
  return (
    <select
      aria-label={words.label}
      value={props.season}
      onChange={({ target }) => props.onChoose(target.value)}
    >
      <option value="">{words.present(presentSeason(view).number)}</option>
      <option value="all">{words.allTime}</option>
      {view.seasons
        .slice(0, -1)
        .reverse()
        .map((season) => (
          <option key={season.number} value={season.number}>
            {seasonName(season)}
          </option>
        ))}
    </select>
  );
}
