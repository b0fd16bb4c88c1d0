import { useEffect, useId, useState } from "react";
import { LanguageSwitch } from "@/kit/i18n/language";
import { PageLink } from "@/kit/navigation/PageLink";
import { loadTablePictures } from "@/kit/scene";
import { lazyPart } from "@/kit/ui/lazyPart";
import { TableTitle } from "@/kit/ui/TableCode";
import { Waiting } from "@/kit/ui/Waiting";
import { PlayedBefore } from "@/features/comingBack";
import { presetName } from "@/features/houseRules/game";
import { t } from "@/kit/i18n";
import { player } from "@/kit/net/identity";
import type { Absence } from "@/kit/net/session";
import type { TablePreview } from "@/protocol";
import { Button, ErrorNote, Icon, Parchment, Text, useTapGuard } from "@/kit/ui";
import { ClosedDoor } from "@/features/facade/ClosedDoor";
import { NameField } from "@/features/entering/NameField";
import { askPreview, useFirstLook, type Preview } from "@/features/entering/preview";
import { useJoin } from "@/features/entering/useJoin";
import { useTypedName } from "@/features/entering/useTypedName";
import { Facade } from "@/features/facade/Facade";
import { kindOfPreset } from "@/games";
import { DEFAULT_GAME } from "@/features/houseRules/houseRules";
import { MOST_SEATS } from "@/kit/net/state";
import { useAnswer } from "@/kit/net/useRead";

const TournamentDoor = lazyPart(() => import("./TournamentDoor"));

type Standing = "open" | "locked" | "playing" | "full";

function standingOf({ locked, playing, players, seats }: TablePreview): Standing {
  if (locked) return "locked";
  if (playing) return "playing";
  return players < seats ? "open" : "full";
}

/** Whether the host could draw up a chair for a watcher. */
function canSeatMore({ preset, players, seats, for_coins }: TablePreview): boolean {
  return !for_coins && players < (kindOfPreset(preset).hasFixedSeats ? seats : MOST_SEATS);
}

/** A refusal is fresher news of the table than its preview. */
const STANDING_BY_REFUSAL: Record<string, Standing> = {
  table_locked: "locked",
  wrong_phase: "playing",
  room_full: "full",
};

/** What this browser knows of its past at a table that takes it for a stranger. */
function rememberedAbsence(room: string): Absence {
  if (player.removedFrom() === room) return "removed";
  return player.lastRoom() === room ? "unseated" : "stranger";
}

/** The door of one table, for someone who has no place at it. */
export function Invitation({ room, absence }: { room: string; absence: Absence }) {
  const [name, setName] = useTypedName();
  const [remembered] = useState(() => rememberedAbsence(room));
  const { join, watch, busy, failure, outcome } = useJoin(room, name);
  const preview = usePreview(room);
  const table = typeof preview === "object" ? preview : undefined;
  const standing = STANDING_BY_REFUSAL[failure?.code ?? ""] ?? (table && standingOf(table));
  const onlyWatching = standing === "playing" || standing === "full";
  const seatFree = !standing || standing === "open";
  // A refusal moves the buttons, and may put Watch where Join Game was.
  const guard = useTapGuard(failure?.code);
  const words = t.app.door;
  useEffect(() => {
    if (player.lastRoom() === room) player.keepLastRoom("");
  }, [room]);
  const removed = absence === "removed" || failure?.code === "banned";
  useEffect(() => {
    if (removed) player.keepRemovedFrom(room);
  }, [removed, room]);
  // Once the door is drawn, the phone has nothing to do until the visitor has read it.
  const hasTable = Boolean(table);
  useEffect(() => {
    if (hasTable) requestAnimationFrame(loadTablePictures);
  }, [hasTable]);
  const why = absence === "stranger" ? remembered : absence;

  if (absence === "closed") return <ClosedDoor title={words.noTable} why={words.absence.closed} />;
  if (absence === "gone" || preview === "gone" || failure?.code === "no_such_room") {
    return <ClosedDoor title={words.noTable} why={words.absence.gone} />;
  }
  if (!preview) return <Waiting />;
  if (table?.regular || table?.daily)
    return (
      <ClosedDoor
        title={words.standing.locked}
        why={table.daily ? words.dailyAlone : words.oneOnOne}
      >
        <PlayedBefore name={name} />
      </ClosedDoor>
    );
  if (table?.fixture)
    return (
      <Facade>
        <TournamentDoor room={room} fixture={table.fixture} drawn={table.drawn ?? []} />
        <DoorLinks name={name} />
      </Facade>
    );

  const { Primer } = kindOfPreset((table ?? DEFAULT_GAME).preset);
  // A preview that a refusal has overtaken is too old to promise anything.
  const chairLeft = table && standing === standingOf(table) && canSeatMore(table);
  const invited = why === "stranger" && failure?.code !== "banned";
  const title =
    !standing || (standing === "open" && !invited) ? words.welcome : words.standing[standing];
  return (
    <Facade>
      <Parchment nailed title={title} className="stack" {...guard}>
        <p className="centred soft">
          <TableTitle room={room} />
          {table && (
            <small className="table-summary">
              {[
                words.hostsTable(table.host),
                presetName(table.preset),
                words.seatsTaken(table.players, table.seats),
              ].join(" · ")}
            </small>
          )}
        </p>
        {why !== "stranger" && <ErrorNote>{words.absence[why]}</ErrorNote>}
        <form
          className="stack"
          onSubmit={(event) => {
            event.preventDefault();
            join();
          }}
        >
          <NameField name={name} onName={setName} failure={failure} />
          {outcome}
          {onlyWatching && (
            <>
              <Button big variant="brass" icon="eye" onClick={() => watch()}>
                {words.watch}
              </Button>
              {chairLeft && <p className="small-print">{words.watchWhy}</p>}
            </>
          )}
          {!seatFree && (
            <p className="small-print">{onlyWatching ? words.hadSeat : words.askToUnlock}</p>
          )}
          <Button
            type="submit"
            big={seatFree}
            variant={seatFree ? "wax" : "wood"}
            aria-disabled={busy}
          >
            {words.join}
          </Button>
          {seatFree && (
            <Button variant="quiet" onClick={() => watch()}>
              {words.justWatch}
            </Button>
          )}
        </form>
      </Parchment>
      {Primer && <Primer />}
      <DoorLinks name={name} />
    </Facade>
  );
}

function DoorLinks({ name }: { name: string }) {
  return (
    <div className="door-links">
      <PlayedBefore name={name} />
      <PageLink to="" className="button">
        <Icon name="door" />
        <Text>{t.app.frontDoor}</Text>
      </PageLink>
      <LanguageSwitch />
    </div>
  );
}

/** What a visitor would find at `room`. Asked again when the tab is shown. */
function usePreview(room: string): Preview | undefined {
  const firstLook = useFirstLook();
  const ask = () => askPreview(room);
  // What the table was like on an earlier visit would offer the wrong way in.
  return useAnswer(["preview", room, useId()], ask, { onReturn: true }).answer ?? firstLook;
}
