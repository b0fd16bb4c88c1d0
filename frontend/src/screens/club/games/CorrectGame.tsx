import { useState } from "react";
import { t } from "@/kit/i18n";
import type { PastGame } from "@/protocol";
import { Name } from "@/kit/ui";
import { AmendDialog } from "../AmendDialog";
import { useClub } from "../club";
import { alphabetical } from "../members/names";
import { clubWords } from "@/features/clubs/words";
import { withSeatChanged, draftOf, toEnteredSeat, faultIn, type DraftSeat } from "./draft";
import { SeatFields } from "./SeatFields";
import { When, type Dated } from "./When";

/** Who sat where, the scores and the winner. This is also how a guest's game becomes a member's. */
export function CorrectGame({ game, onClose }: { game: PastGame; onClose(): void }) {
  const { view } = useClub();
  const [seats, setSeats] = useState(() => draftOf(game));
  const [when, setWhen] = useState<Dated>({ day: game.day });
  const day = when.day === game.day ? undefined : when.day;
  const words = clubWords().games;

  function who(seat: DraftSeat, at: number) {
    const was = game.seats[at]!;
    if (was.bot) return <Name>{was.name}</Name>;
    function choose(id: string) {
      const member = view.members.find((each) => each.id === id);
      setSeats(withSeatChanged(seats, at, { member: member?.id, name: (member ?? was).name }));
    }
    return (
      <select
        aria-label={t.app.door.player(at + 1)}
        translate="no"
        value={seat.member ?? ""}
        onChange={({ target }) => choose(target.value)}
      >
        <option value="">{was.member || was.guest ? words.asGuest(was.name) : was.name}</option>
        {alphabetical(view.members).map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
    );
  }

  return (
    <AmendDialog
      title={words.correctTitle}
      fault={faultIn(seats)}
      command={{
        type: "correct_game",
        game: game.game,
        seats: seats.map(toEnteredSeat),
        day,
        season: when.season,
      }}
      onClose={onClose}
    >
      <p>{words.correctAbout}</p>
      <SeatFields seats={seats} onSeats={setSeats} who={who} />
      <When when={when} onWhen={setWhen} />
    </AmendDialog>
  );
}
