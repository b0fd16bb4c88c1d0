import { bookWords } from "../words";

interface WhichIsYouProps {
  players: string[];
  /** A place in `players`, or -1 for someone who only keeps the score. */
  own: number;
  onOwn(place: number): void;
}

/** Only the scorer's own seat counts for their profile. */
export function WhichIsYou({ players, own, onOwn }: WhichIsYouProps) {
  const words = bookWords().setup;
  return (
    <label className="field">
      <span>{words.whichIsYou}</span>
      <select value={own} onChange={({ target }) => onOwn(Number(target.value))}>
        <option value={-1}>{words.notPlaying}</option>
        {players.map((name, place) => (
          <option key={place} value={place} translate="no">
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}
