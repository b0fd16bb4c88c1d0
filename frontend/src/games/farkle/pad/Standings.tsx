import { useEffect, useRef } from "react";
import { notesOn } from "../board/Scoreboard";
import { needed } from "../ending";
import { exactGap } from "../goal";
import type { FarkleState } from "@/protocol";
import { Crest } from "@/kit/scene";
import type { Line } from "@/kit/tabletop/tale/story";
import { Icon, Name, Words } from "@/kit/ui";
import "./standings.css";

interface StandingsProps {
  state: FarkleState;
  atStake: number;
  lines: Line[];
  /** The pad is then busy with the dice, and has no room to say what the ending asks for. */
  byFaces: boolean;
}

/**
 * Every total and the latest entry, small enough to share a phone's screen with the pad.
 * A screen reader has both already, in the scoreboard and the log.
 */
export function Standings({ state, atStake, lines, byFaces }: StandingsProps) {
  const seats = state.players.filter((seat) => !seat.left && !seat.next_game);
  const best = Math.max(...seats.map((seat) => (seat.out ? 0 : seat.score)));
  const [mover] = state.waiting_for;
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    const row = list.current?.querySelector<HTMLElement>("[aria-current]");
    if (row) list.current!.scrollTop = row.offsetTop - row.offsetHeight;
  }, [mover]);
  const need = byFaces && (needed(state, atStake) || exactGap(state, atStake));
  const latest = need ? { id: "need", kind: "last_round", text: need } : lines.at(-1);
  return (
    <div className="parchment standings" aria-hidden="true">
      <ol
        ref={list}
        className="plain-list"
        tabIndex={-1}
        data-columns={Math.ceil(seats.length / 4)}
      >
        {seats.map((seat) => (
          <li
            key={seat.id}
            aria-current={seat.id === mover || undefined}
            data-out={seat.out || undefined}
          >
            <Crest {...seat} />
            <Name>{seat.name}</Name>
            <small>{notesOn(seat, state, seat.id === mover ? atStake : 0)}</small>
            <span className="standings-points">
              {best > 0 && seat.score === best && !seat.out && <Icon name="crown" />}
              <b>{seat.score}</b>
            </span>
          </li>
        ))}
      </ol>
      <p key={latest?.id} className="line" data-kind={latest?.kind}>
        <Words>{latest?.text ?? ""}</Words>
      </p>
    </div>
  );
}
