import { useState } from "react";
import type { Standing } from "@/protocol";
import { Field, IconButton, Name } from "@/kit/ui";
import { ActDialog } from "../ActDialog";
import { useClub } from "../club";
import { NameBoard } from "../members/NameBoard";
import { alphabetical } from "../members/names";
import { clubWords } from "@/features/clubs/words";
import { dayOf, endOf, entered, type DraftSeat } from "./draft";
import { SeatFields } from "./SeatFields";

/** A game that was played away from the tavern. */
export function EnterResult({ onClose }: { onClose(): void }) {
  const { view, act } = useClub();
  const [today] = useState(() => dayOf(new Date()));
  const [day, setDay] = useState(today);
  const [seats, setSeats] = useState<DraftSeat[]>([]);
  const words = clubWords();
  const isSeated = ({ id }: Standing) => seats.some(({ member }) => member === id);
  const seat = (name: string, member?: string) =>
    setSeats([...seats, { member, name, score: "", won: false }]);

  function toggle(tapped: Standing) {
    if (isSeated(tapped)) setSeats(seats.filter(({ member }) => member !== tapped.id));
    else seat(tapped.name, tapped.id);
  }
  const save = () =>
    act({ type: "enter_result", seats: seats.map(entered), ended: endOf(day, new Date()) });

  return (
    <ActDialog title={words.games.enter} ready={seats.length > 1} onAct={save} onClose={onClose}>
      <p>{words.games.whoPlayed}</p>
      <NameBoard
        members={alphabetical(view.members)}
        pressed={isSeated}
        onTap={toggle}
        newName={[{ label: words.names.addGuest, run: seat }]}
      />
      <SeatFields
        seats={seats}
        onSeats={setSeats}
        who={({ name }, at) => (
          <span className="member-name">
            <IconButton
              icon="close"
              variant="quiet"
              label={words.games.unseat(name)}
              onClick={() => setSeats(seats.filter((_, place) => place !== at))}
            />
            <Name>{name}</Name>
          </span>
        )}
      />
      <Field
        required
        type="date"
        min="1970-01-02"
        max={today}
        label={words.games.day}
        value={day}
        onValue={setDay}
      />
    </ActDialog>
  );
}
