import { PageLink } from "@/kit/navigation/PageLink";
import { TableCode } from "@/kit/ui/TableCode";
import { presetName } from "@/features/houseRules/game";
import { t } from "@/kit/i18n";
import { listOf } from "@/kit/i18n/format";
import { player } from "@/kit/net/identity";
import type { MyTable } from "@/protocol";
import { regularIn, rivalsIn } from "@/features/regulars/names";
import { Icon, isolate } from "@/kit/ui";
import { useKnownMe } from "@/features/player/me";
import { profileWords } from "@/features/player/words";
import { usePush } from "@/features/slow/push";
import { slowWords } from "@/features/slow/words";
import { useLookingAgain } from "./useLookingAgain";
import "../slate.css";
import "./tables.css";

const MOST_NAMED = 3;

/** At the door, where the list of clubs fetches the profile for both. */
export default function TableList() {
  const words = profileWords().tables;
  const tables = useKnownMe()?.tables ?? [];
  usePush();
  useLookingAgain(tables);
  // The door has a button of its own for the last table.
  if (tables.every(({ room, your_turn }) => room === player.lastRoom() && !your_turn)) return null;
  const waiting = tables.filter(({ your_turn }) => your_turn).length;
  return (
    <section className="slate your-tables" aria-labelledby="your-tables">
      <h2 id="your-tables">{words.title}</h2>
      <p role="status" className="sr-only">
        {waiting > 0 && words.waiting(waiting)}
      </p>
      <ul className="plain-list">
        {tables.map((table) => (
          <Table key={table.room} table={table} />
        ))}
      </ul>
    </section>
  );
}

function Table({ table }: { table: MyTable }) {
  const words = profileWords().tables;
  const { room, preset, rules_name, playing, your_turn, watching, club_name } = table;
  const rivals = rivalsIn(table);
  const named = (rivals.length > MOST_NAMED ? rivals.slice(0, MOST_NAMED - 1) : rivals).map(
    isolate,
  );
  if (named.length < rivals.length) named.push(words.more(rivals.length - named.length));
  const inPlay = table.to_move ? slowWords().waitingFor(isolate(table.to_move)) : words.playing;
  const standing = watching ? words.watching : playing ? inPlay : words.between;
  const title = regularIn(table) ? t.app.door.regulars : (club_name ?? rules_name);
  const game = table.daily ? t.app.door.daily : title ? isolate(title) : presetName(preset);
  return (
    <li>
      <PageLink to={`r/${room}`}>
        {your_turn && (
          <b className="your-turn">
            <Icon name="die" /> <span>{words.yourTurn}</span>
          </b>
        )}{" "}
        <strong>{named.length ? words.with(listOf(named)) : words.alone}</strong>{" "}
        <small>
          <span>{your_turn ? `${game} · ` : `${game} · ${standing} · `}</span>
          <TableCode room={room} />
        </small>
      </PageLink>
    </li>
  );
}
