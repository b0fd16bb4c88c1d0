import { useState } from "react";
import { dayOf } from "@/kit/i18n/days";
import type { Standing } from "@/protocol";
import { IconButton, Name } from "@/kit/ui";
import { AmendDialog } from "../AmendDialog";
import { useClub } from "../club";
import { NameBoard } from "../members/NameBoard";
import { alphabetical } from "../members/names";
import { clubWords } from "@/features/clubs/words";
import { toEnteredSeat, faultIn, type DraftSeat } from "./draft";
import { SeatFields } from "./SeatFields";
import { When, type Dated } from "./When";

/** A game that was played away from the tavern. */
export function EnterResult({ onClose }: { onClose(): void }) {
  const { view } = useClub();
  const [when, setWhen] = useState<Dated>(() => ({ day: dayOf(new Date()) }));
  const [seats, setSeats] = useState<DraftSeat[]>([]);
  const words = clubWords();
  const isSeated = ({ id }: Standing) => seats.some(({ member }) => member === id);
  const seat = (name: string, member?: string) => setSeats([...seats, { member, name, score: "" }]);

  function toggle(tapped: Standing) {
    if (isSeated(tapped)) setSeats(seats.filter(({ member }) => member !== tapped.id));
    else seat(tapped.name, tapped.id);
  }

  return (
    <AmendDialog
      title={words.games.enter}
      ready={seats.length > 1}
      fault={faultIn(seats)}
      command={{ type: "enter_result", seats: seats.map(toEnteredSeat), ...when }}
      onClose={onClose}
    >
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
      <When when={when} onWhen={setWhen} />
    </AmendDialog>
  );
}
