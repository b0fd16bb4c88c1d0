import { championsOf, presentSeason, seasonName, useClub } from "../club";
import { clubWords } from "@/features/clubs/words";
import { listOf } from "@/kit/i18n/format";

/** Under the club's name: the season, and who won the last. */
export function SeasonLine() {
  const { view, stale } = useClub();
  const last = view.seasons.at(-2);
  const champion = last && listOf(championsOf(last).map(({ name }) => name));
  const parts = [
    seasonName(presentSeason(view)),
    champion && clubWords().season.reigning(champion),
    stale && clubWords().unreached,
  ];
  return <p className="small-print">{parts.filter(Boolean).join(" · ")}</p>;
}
