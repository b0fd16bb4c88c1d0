import { useState } from "react";
import { FailureNote } from "@/kit/server/useAttempt";
import { Dialog } from "@/kit/ui";
import { championsOf, seasonName, useClub } from "../club";
import { figuresOf, formatFigure } from "../standings/figures";
import { RatingChart } from "../standings/RatingChart";
import { Rivals } from "../standings/Rivals";
import { SeasonChoice, useStandings } from "../standings/SeasonChoice";
import { clubWords } from "@/features/clubs/words";
import { MemberPowers } from "./MemberPowers";
import { MemberName } from "./MemberName";
import { talliesOf } from "./Tally";

interface MemberCardProps {
  id: string;
  season: string;
  onClose(): void;
}

/** One member's figures and rivals, and what a keeper can do about them. */
export function MemberCard({ id, season: first, onClose }: MemberCardProps) {
  const { view, you } = useClub();
  const [season, setSeason] = useState(first);
  const { members, failure } = useStandings(season);
  const member = view.members.find((each) => each.id === id);
  const figures = members?.find((each) => each.id === id);
  const crowns = view.seasons
    .filter((each) => championsOf(each).some(({ member }) => member === id))
    .map(seasonName);
  const words = clubWords();
  if (!member) return null; // merged away, or removed

  return (
    <Dialog title={<MemberName {...member} />} onClose={onClose}>
      <div className="stack">
        {member.locked && <p>{member.keeper ? words.member.isKeeper : words.member.isLocked}</p>}
        {crowns.length > 0 && <p>{words.season.championOf(crowns.join(", "))}</p>}
        <SeasonChoice season={season} onChoose={setSeason} />
        <FailureNote failure={failure} />
        <dl className="member-figures">
          {figuresOf(figures ? [figures] : []).map((figure) => (
            <div key={figure}>
              <dt>{words.figures[figure]}</dt>
              <dd>{formatFigure(figure, figures?.[figure])}</dd>
            </div>
          ))}
        </dl>
        {talliesOf(member).map(({ tally, season }) => (
          <p key={season ?? 0} className="small-print">
            {words.tally.shown(tally.games, tally.wins)}
          </p>
        ))}
        {you?.keeper && <MemberPowers member={member} onGone={onClose} />}
        <Rivals member={member} season={season} />
        <RatingChart season={season} only={id} />
      </div>
    </Dialog>
  );
}
