import { t } from "@/kit/i18n";
import type { FarkleState, SeatState } from "@/protocol";
import { isGuest } from "@/kit/net/state";
import { Crest, crestColour } from "@/kit/scene";
import { Icon, Name, Parchment, Words } from "@/kit/ui";
import { variables } from "@/kit/ui/variables";
import { bestTurn, placesIn } from "../ending";
import { goalOf, houseRulesOf, progress } from "../goal";
import { seatTag } from "./seatTag";
import "./scoreboard.css";

interface ScoreboardProps {
  state: FarkleState;
  /** What the seat to move has at stake. */
  atStake?: number;
}

export function notesOn(seat: SeatState, state: FarkleState, atStake: number): string {
  const words = t.game.board;
  const toOpen = state.phase === "finished" ? 0 : (seat.must_open ?? 0) - atStake;
  const mixed = state.players.some((other) => !other.real_dice && other.owner !== seat.owner);
  const notes = [
    seatTag(seat, state),
    isGuest(state, seat) && t.clubWays.guest,
    mixed && seat.real_dice && t.variants.realDice,
    toOpen > 0 && words.toOpen(toOpen),
    seat.farkles && words.farkles(seat.farkles),
  ];
  return notes.filter(Boolean).join(" · ");
}

export function Scoreboard({ state, atStake = state.turn.points }: ScoreboardProps) {
  const share = (points: number) => progress(state, points);
  const { instant_win = "none" } = houseRulesOf(state);
  const places = placesIn(state);
  const order = ({ id }: SeatState) => places.get(id) ?? state.players.length + 1;
  const listed = [...state.players].sort((one, other) => order(one) - order(other));
  return (
    <Parchment title={t.game.board.scores} className="scores" nailed>
      <ol className="plain-list">
        {listed.map((seat) => {
          const moving = state.phase === "playing" && state.waiting_for.includes(seat.id);
          const stake = moving ? atStake : 0;
          const notes = notesOn(seat, state, stake);
          const bar = variables({
            colour: crestColour(seat),
            banked: share(seat.score),
            hoped: share(seat.score + stake),
          });
          return (
            <li key={seat.id} aria-current={moving || undefined} data-out={seat.out || undefined}>
              <Crest {...seat} />
              <span className="scores-name">
                {places.has(seat.id) && (
                  <span className="scores-place">{`${t.game.end.place(order(seat))} `}</span>
                )}
                <Name>{seat.name}</Name> {state.winners.includes(seat.id) && <Icon name="crown" />}
                {notes && <small className="scores-notes">{notes}</small>}
              </span>
              <span className="scores-points">
                <b>{seat.score}</b>
                {stake > 0 && (
                  <span className="scores-stake">
                    <span>{` +${stake}`}</span>
                    <span className="sr-only">{` ${t.game.board.thisTurn}`}</span>
                  </span>
                )}
              </span>
              <span className="scores-bar" style={bar} />
            </li>
          );
        })}
      </ol>
      {state.best_turn && (
        <p className="scores-best">
          <Words>{bestTurn(state)}</Words>
        </p>
      )}
      <p className="scores-target">{goalOf(state)}</p>
      {instant_win !== "none" && <p className="scores-target">{t.variants.instant[instant_win]}</p>}
    </Parchment>
  );
}
