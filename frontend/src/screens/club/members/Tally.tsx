import { useState } from "react";
import type { Standing } from "@/protocol";
import { Field, Tick } from "@/kit/ui";
import { ActDialog } from "../ActDialog";
import { seasonName, useClub } from "../club";
import { clubWords } from "@/features/clubs/words";

const MOST = 1_000_000;

/** What a member had in the old paper book. */
export function Tally({ member, onClose }: { member: Standing; onClose(): void }) {
  const { view, act } = useClub();
  const { tally } = member;
  const [games, setGames] = useState(String(tally?.games ?? ""));
  const [wins, setWins] = useState(String(tally?.wins ?? ""));
  const [best, setBest] = useState(String(tally?.best_turn ?? ""));
  const [inSeason, setInSeason] = useState(!tally?.all_time_only);
  const words = clubWords();
  const season = view.seasons.at((member.tally_season ?? 0) - 1)!;
  const count = { type: "number", inputMode: "numeric", min: 0, max: MOST } as const;

  const save = () =>
    act({
      type: "set_tally",
      member: member.id,
      // Many a paper book has counted only the wins.
      games: Number(games || wins),
      wins: Number(wins),
      best_turn: Number(best),
      all_time_only: !inSeason,
    });
  return (
    <ActDialog title={words.keep.tally} onAct={save} onClose={onClose}>
      <p>{words.tally.about(member.name)}</p>
      <div className="tally-fields">
        <Field {...count} label={words.figures.games} value={games} onValue={setGames} />
        <Field {...count} label={words.figures.wins} value={wins} onValue={setWins} />
        <Field {...count} label={words.figures.best_turn} value={best} onValue={setBest} />
      </div>
      <Tick
        label={season.closed ? words.tally.inSeason(seasonName(season)) : words.tally.thisSeason}
        ticked={inSeason}
        onTick={setInSeason}
      />
    </ActDialog>
  );
}
