import { MOST_SEATS } from "@/kit/net/state";
import { Button, Name } from "@/kit/ui";
import { keptClubs, type KeptClub } from "../away/clubs";
import { awayWords } from "../words";

interface ForClubProps {
  club?: KeptClub;
  onClub(club?: KeptClub): void;
  players: string[];
  onPlayers(players: string[]): void;
}

/** A member's game may count for their club, whose names this browser knows even with no server. */
export function ForClub({ club, onClub, players, onPlayers }: ForClubProps) {
  const words = awayWords().club;
  const clubs = keptClubs();
  if (!clubs.length) return null;
  function toggle(name: string) {
    if (players.includes(name)) onPlayers(players.filter((each) => each !== name));
    else onPlayers([...players, name].slice(0, MOST_SEATS));
  }
  return (
    <>
      <label className="field">
        <span>{words.label}</span>
        <select
          value={club?.tag ?? ""}
          onChange={({ target }) => onClub(clubs.find(({ tag }) => tag === target.value))}
        >
          <option value="">{words.none}</option>
          {clubs.map(({ tag, name }) => (
            <option key={tag} value={tag} translate="no">
              {name}
            </option>
          ))}
        </select>
      </label>
      {club && (
        <div className="member-keys" role="group" aria-label={words.members}>
          {club.members.map((name) => (
            <Button
              key={name}
              variant={players.includes(name) ? "brass" : "wood"}
              aria-pressed={players.includes(name)}
              onClick={() => toggle(name)}
            >
              <Name>{name}</Name>
            </Button>
          ))}
        </div>
      )}
    </>
  );
}
