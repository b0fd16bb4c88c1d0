import { NameField } from "@/features/entering/NameField";
import { useJoin } from "@/features/entering/useJoin";
import { useTypedName } from "@/features/entering/useTypedName";
import { placeOf } from "@/features/tournaments/placeOf";
import { tournamentWords } from "@/features/tournaments/words";
import { t } from "@/kit/i18n";
import { Button, Name, Parchment } from "@/kit/ui";
import type { Fixture } from "@/protocol";

interface TournamentDoorProps {
  room: string;
  fixture: Fixture;
  drawn: string[];
}

/** A seat goes by the name that was drawn, so nobody should have to guess how it is spelt. */
export default function TournamentDoor({ room, fixture, drawn }: TournamentDoorProps) {
  const [name, setName] = useTypedName();
  const { join, watch, busy, failure, outcome } = useJoin(room, name);
  const words = tournamentWords().atTable;
  return (
    <Parchment nailed title={placeOf(fixture)} className="stack">
      <p className="centred">{words.tapName}</p>
      {drawn.map((each) => (
        <DrawnName key={each} room={room} name={each} />
      ))}
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          join();
        }}
      >
        <p className="small-print centred">{words.notListed}</p>
        <NameField name={name} onName={setName} failure={failure} />
        {outcome}
        <div className="button-row">
          <Button type="submit" aria-disabled={busy}>
            {t.app.door.join}
          </Button>
          <Button onClick={() => watch()}>{t.app.door.justWatch}</Button>
        </div>
      </form>
    </Parchment>
  );
}

function DrawnName({ room, name }: { room: string; name: string }) {
  const { join, busy, outcome } = useJoin(room, name);
  return (
    <>
      <Button variant="brass" icon="chair" aria-disabled={busy} onClick={join}>
        <Name>{name}</Name>
      </Button>
      {outcome}
    </>
  );
}
