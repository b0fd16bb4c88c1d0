import { t } from "@/kit/i18n";
import type { ClubTable } from "@/protocol";
import { Name } from "@/kit/ui";
import { clubWords } from "@/features/clubs/words";

/** How a table stands, and who is at it. */
export function TablePlayers({ table }: { table: ClubTable }) {
  const words = clubWords().tonight;
  const scored = table.scores.some(Boolean);
  const stage = table.playing ? words.inPlay : scored ? words.between : words.gathering;
  // Real dice roll on while nobody has the page open.
  const deserted = table.deserted && !(table.real_dice && table.playing);
  const notes = [deserted ? words.deserted : stage, table.real_dice && t.variants.realDice];
  return (
    <>
      <p className="small-print">{notes.filter(Boolean).join(" · ")}</p>
      <ul className="plain-list table-players">
        {table.players.map((name, at) => (
          <li key={at}>
            <Name>{name}</Name>
            {scored && <b>{table.scores[at]}</b>}
          </li>
        ))}
      </ul>
    </>
  );
}
