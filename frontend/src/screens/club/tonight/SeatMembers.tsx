import { useState, type FormEvent } from "react";
import { FailureNote } from "@/kit/server/useAttempt";
import { local } from "@/kit/browser/storage";
import { t } from "@/kit/i18n";
import type { Standing } from "@/protocol";
import { MOST_SEATS } from "@/kit/net/state";
import { Button, Dialog } from "@/kit/ui";
import { useClub } from "../club";
import { NameBoard } from "../members/NameBoard";
import { alphabetical, findByName } from "../members/names";
import { useAddMembers } from "../members/useAddMembers";
import { clubWords } from "@/features/clubs/words";
import { useOpenTable } from "./useOpenTable";

/** The scorer taps names in the order of play. It opens with the members of last time. */
export function SeatMembers({ you, onClose }: { you: Standing; onClose(): void }) {
  const { view } = useClub();
  const { open, busy, failure, fail, passphraseField } = useOpenTable(you);
  const adding = useAddMembers();
  const memory = `club-players-${view.tag}`;
  const [lastTime] = useState(() =>
    local.read<unknown[]>(memory, []).flatMap((id) => view.members.find((m) => m.id === id) ?? []),
  );
  const [players, setPlayers] = useState(() => lastTime.map(({ name }) => name));
  const words = clubWords();
  const others = alphabetical(view.members).filter(({ id }) => !lastTime.some((m) => m.id === id));
  const placeOf = (name: string) => players.findIndex((each) => findByName([{ name }], each)) + 1;

  function seat(name: string): boolean {
    const full = players.length >= MOST_SEATS;
    fail(full ? { code: "room_full", text: words.tonight.full(MOST_SEATS) } : undefined);
    if (!full && !placeOf(name)) setPlayers((seated) => [...seated, name]);
    return !full;
  }
  async function seatList(names: string[]): Promise<boolean> {
    if (!(await adding.addList(names))) return false;
    const newcomers = names
      .map((name) => findByName(view.members, name)?.name ?? name)
      .filter((name) => !placeOf(name));
    setPlayers([...players, ...newcomers].slice(0, MOST_SEATS));
    return true;
  }
  function toggle({ name }: Standing) {
    if (placeOf(name)) setPlayers(players.filter((_, at) => at + 1 !== placeOf(name)));
    else seat(name);
  }
  function begin(start: boolean) {
    if (players.length === 0) return fail({ code: "bad_name", text: words.tonight.nobody });
    const members = players.flatMap((name) => findByName(view.members, name)?.id ?? []);
    local.write(memory, members);
    void open({ real_dice: true, players, start, rules: { opening_die: false } });
  }
  function submit(event: FormEvent) {
    event.preventDefault();
    begin(true);
  }

  return (
    <Dialog title={t.variants.keepScore} onClose={onClose}>
      <form className="stack" onSubmit={submit}>
        <p>{words.tonight.tapNames}</p>
        <NameBoard
          members={[...lastTime, ...others]}
          pressed={({ name }) => placeOf(name) > 0}
          mark={({ name }) => placeOf(name) > 0 && <b className="seat-number">{placeOf(name)}</b>}
          onTap={toggle}
          onList={seatList}
          newName={[
            {
              label: words.names.addMember,
              run: async (name) => (await adding.add({ type: "add_member", name })) && seat(name),
            },
            { label: words.names.addGuest, run: seat },
          ]}
        />
        <div className="club-you">
          <p role="status" translate="no">
            {players.map((name, at) => (
              <bdi key={name} className="seated-name">{`${at + 1}. ${name}`}</bdi>
            ))}
          </p>
          {players.length > 0 && (
            <Button variant="quiet" onClick={() => setPlayers([])}>
              {words.tonight.clear}
            </Button>
          )}
        </div>
        {passphraseField}
        <FailureNote failure={adding.failure ?? failure} />
        <Button big type="submit" variant="wax" icon="quill" aria-disabled={busy}>
          {words.tonight.start}
        </Button>
        <Button variant="quiet" onClick={() => begin(false)}>
          {words.tonight.lobbyFirst}
        </Button>
      </form>
    </Dialog>
  );
}
