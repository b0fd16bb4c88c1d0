import { navigate } from "@/kit/navigation/router";
import { FailureNote, useAttempt } from "@/kit/server/useAttempt";
import { enter } from "@/features/entering/enter";
import { useKnownMe } from "@/features/player/me";
import { t } from "@/kit/i18n";
import type { ClubTable } from "@/protocol";
import { Button, Parchment, useTapGuard } from "@/kit/ui";
import { useClub } from "../club";
import { clubWords } from "@/features/clubs/words";
import { TablePowers } from "./TablePowers";
import { TablePlayers } from "./TablePlayers";
import { sitDown } from "./useOpenTable";

const MOST_SHOWN = 4;

/** Who is at a table now. Your own comes first, and those that people have left are folded away. */
export function Tables() {
  const { view, you } = useClub();
  const words = clubWords().tonight;
  const places = useKnownMe()?.tables ?? [];
  // Whoever keeps the score for others has no seat of their own, only a place at the table.
  const hasPlace = ({ room }: ClubTable) => places.some((place) => place.room === room);
  const isYours = (table: ClubTable) =>
    Number(table.members.includes(you?.id ?? "") || (Boolean(table.real_dice) && hasPlace(table)));
  const lively = view.at_tables
    .filter((table) => !table.deserted || (table.playing && isYours(table)))
    .sort((one, other) => isYours(other) - isYours(one));
  const shown = lively.slice(0, MOST_SHOWN);
  const rest = [...new Set([...lively, ...view.at_tables])].slice(shown.length);
  const guard = useTapGuard(shown.map(({ room }) => room).join());
  const cards = (tables: ClubTable[]) =>
    tables.map((each) => <Table key={each.room} table={each} yours={Boolean(isYours(each))} />);
  return (
    <section className="board club-tables stack" aria-labelledby="club-tables" {...guard}>
      <h2 id="club-tables">{words.tables}</h2>
      <p role="status" className={shown.length ? "sr-only" : "small-print centred"}>
        {shown.length ? words.tableCount(lively.length) : words.noTables}
      </p>
      {cards(shown)}
      {rest.length > 0 && (
        <details className="fold">
          <summary>{words.otherTables(rest.length)}</summary>
          <div className="stack">{cards(rest)}</div>
        </details>
      )}
    </section>
  );
}

function Table({ table, yours }: { table: ClubTable; yours: boolean }) {
  const { you } = useClub();
  const { attempt, failure } = useAttempt();
  const { room } = table;
  const words = clubWords().tonight;
  const seated = you && table.members.includes(you.id);

  const watch = () => enter({ type: "watch", room, name: you?.name });

  return (
    <Parchment nailed className="stack" aria-label={`${t.app.lobby.table} ${room}`}>
      <TablePlayers table={table} />
      <FailureNote failure={failure} />
      <div className="button-row">
        {you && (seated || !table.playing) && (
          <Button variant="brass" onClick={() => attempt(() => sitDown(you, room))}>
            {seated ? words.yourSeat : words.sit}
          </Button>
        )}
        {yours && !seated ? (
          <Button variant="brass" onClick={() => navigate(`r/${room}`)}>
            {words.yourTable}
          </Button>
        ) : (
          <Button onClick={() => attempt(watch)}>{t.app.door.watch}</Button>
        )}
      </div>
      {you?.keeper && <TablePowers room={room} />}
    </Parchment>
  );
}
