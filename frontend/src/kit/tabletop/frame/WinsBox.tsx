import { t } from "@/kit/i18n";
import { seatsOf } from "@/kit/net/state";
import type { State } from "@/protocol";
import { Icon, Name } from "@/kit/ui";
import "./wins.css";

const MOST_STROKES = 10;

/** Strokes in fives, as a landlord chalks them. */
function Tally({ count }: { count: number }) {
  const strokes = Array.from({ length: count > MOST_STROKES ? 0 : count }, (_, stroke) => {
    const x = 3 + stroke * 5 + Math.floor(stroke / 5) * 3;
    return stroke % 5 === 4 ? `M${x - 23} 13l21-9` : `M${x} 2l${(stroke % 3) - 1} 13`;
  });
  return (
    <svg className="tally" viewBox="0 0 52 17" aria-hidden="true">
      <path d={strokes.join("")} />
    </svg>
  );
}

export function WinsBox({ state }: { state: State }) {
  const watchers = state.watchers?.filter(({ away }) => !away).length ?? 0;
  const seats = seatsOf(state);
  const hasWins = state.players.length > 1 && seats.some(({ wins }) => wins > 0);
  // At a crowded table, a column of noughts would push the scores off the screen.
  const listed = seats.filter((seat) => seat.wins > 0 || seats.length <= 4);
  const onlookers = watchers > 0 && (
    <p className="wins-note soft">
      <Icon name="eye" /> <span>{t.game.board.watching(watchers)}</span>
    </p>
  );
  if (!hasWins) return onlookers;
  return (
    <section className="board wins" aria-label={t.game.board.wins}>
      <h2>{t.game.board.wins}</h2>
      <ul className="plain-list">
        {listed.map((seat) => (
          <li key={seat.id}>
            <Name>{seat.name}</Name> <Tally count={seat.wins} /> <b>{seat.wins}</b>
          </li>
        ))}
      </ul>
      {onlookers}
    </section>
  );
}
