import type { PastGame } from "@/protocol";
import { Icon, Name } from "@/kit/ui";
import { clubWords } from "@/features/clubs/words";
import { t } from "@/kit/i18n";
import "./games.css";

/** A game's players in the order in which they finished. */
export function Result({ game }: { game: PastGame }) {
  const words = clubWords().games;
  const seats = [...game.seats].sort(
    (one, other) =>
      Number(other.won) - Number(one.won) ||
      Number(one.left ?? false) - Number(other.left ?? false) ||
      (other.score ?? 0) - (one.score ?? 0),
  );
  return (
    <ul className="plain-list game-result" data-void={game.void}>
      {seats.map(({ name, won, score, left, guest }, at) => (
        <li key={at} data-won={won || undefined}>
          {won && <Icon name="crown" />}
          <Name>{name}</Name> <span className="soft">{score}</span>
          {won && <span className="sr-only">{words.won}</span>}
          {guest && <small>{t.clubWays.guest}</small>}
          {left && <small>{words.left}</small>}
        </li>
      ))}
    </ul>
  );
}
