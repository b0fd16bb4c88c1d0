import { presentSeason, seasonName, useClub } from "../club";
import { clubWords } from "@/features/clubs/words";

/** Under the club's name: the season, and who won the last. */
export function SeasonLine() {
  const { view, stale } = useClub();
  const champion = view.seasons.at(-2)?.champion_name;
  const parts = [
    seasonName(presentSeason(view)),
    champion && clubWords().season.reigning(champion),
    stale && clubWords().unreached,
  ];
  return <p className="small-print">{parts.filter(Boolean).join(" · ")}</p>;
}
