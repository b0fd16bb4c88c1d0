import { placeOf } from "@/features/tournaments/placeOf";
import { asClock } from "@/features/tournaments/useBell";
import { tournamentWords } from "@/features/tournaments/words";
import { kindOf } from "@/games";
import { listOf } from "@/kit/i18n/format";
import { focusOnArrival } from "@/kit/navigation/useTitle";
import type { TableLink, TableProps } from "@/kit/net/link";
import { isSeated, seatsOf } from "@/kit/net/state";
import { send, showRefusal } from "@/kit/server/connection";
import { useAttempt } from "@/kit/server/useAttempt";
import { useSecondsLeft } from "@/kit/tabletop/controls/useSecondsLeft";
import type { Slots } from "@/kit/tabletop/frame/slots";
import type { Fixture } from "@/protocol";
import { Button, isolate, Parchment, useTapGuard, Words } from "@/kit/ui";
import { LobbyTable } from "../lobby/LobbyTable";

/** In place of a lobby: the draw has settled all that a host would choose. */
export function Gathering(props: TableProps & Slots & { fixture: Fixture }) {
  const { link, state, fixture, menu, extras, banner, finished } = props;
  const { attempt } = useAttempt();
  const guard = useTapGuard("arrival");
  const { Help, Preparations } = kindOf(state).lobby!;
  const words = tournamentWords().atTable;
  const seats = seatsOf(state);
  const expected = seats.filter(({ connected }) => !connected).map(({ name }) => isolate(name));
  const mayScore = state.real_dice && (isSeated(state, link.me) || state.host === link.me);
  return (
    <main className="lobby" {...guard}>
      <header className="lobby-bar">
        <h1 tabIndex={-1} ref={focusOnArrival}>
          {placeOf(fixture)}
        </h1>
        {Help && <Help game={state} />}
        {menu}
      </header>
      <LobbyTable
        state={{ ...state, seats: seats.length, host: "" }}
        me={link.me}
        start={<span />}
      />
      <div className="lobby-company stack">
        <Parchment nailed className="stack centred">
          {seats[0] && (
            <p>
              <Words>{words.first(isolate(seats[0].name))}</Words>
            </p>
          )}
          {mayScore && (
            <Button
              big
              variant="wax"
              icon="quill"
              onClick={() => attempt(() => send({ type: "start" }).catch(showRefusal))}
            >
              {words.start}
            </Button>
          )}
          <p role="status" className="small-print">
            <Words>
              {state.real_dice
                ? words.onePhone
                : expected.length
                  ? words.waitingFor(listOf(expected))
                  : ""}
            </Words>
          </p>
          {fixture.starts_at && <StartsIn link={link} at={fixture.starts_at} />}
        </Parchment>
        {banner}
        {Preparations && <Preparations link={link} state={state} />}
        {extras}
        {finished}
      </div>
    </main>
  );
}

function StartsIn({ link, at }: { link: TableLink; at: number }) {
  return <p>{tournamentWords().atTable.startsIn(asClock(useSecondsLeft(link, at)))}</p>;
}
