import { useState } from "react";
import { t } from "@/kit/i18n";
import type { PastGame } from "@/protocol";
import { Name } from "@/kit/ui";
import { ActDialog } from "../ActDialog";
import { useClub } from "../club";
import { alphabetical } from "../members/names";
import { clubWords } from "@/features/clubs/words";
import { changed, entered, type DraftSeat } from "./draft";
import { SeatFields } from "./SeatFields";

/** Who sat where, the scores and the winner. This is also how a guest's game becomes a member's. */
export function CorrectGame({ game, onClose }: { game: PastGame; onClose(): void }) {
  const { view, act } = useClub();
  const [seats, setSeats] = useState<DraftSeat[]>(() =>
    game.seats.map(({ member, name, score, won }) => ({
      member,
      name,
      score: `${score ?? ""}`,
      won,
    })),
  );
  const words = clubWords().games;

  function who(seat: DraftSeat, at: number) {
    const was = game.seats[at]!;
    if (was.bot) return <Name>{was.name}</Name>;
    function choose(id: string) {
      const member = view.members.find((each) => each.id === id);
      setSeats(changed(seats, at, { member: member?.id, name: (member ?? was).name }));
    }
    return (
      <select
        aria-label={t.app.door.player(at + 1)}
        translate="no"
        value={seat.member ?? ""}
        onChange={({ target }) => choose(target.value)}
      >
        <option value="">{words.asGuest(was.name)}</option>
        {alphabetical(view.members).map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
    );
  }

  return (
    <ActDialog
      title={words.correctTitle}
      onAct={() => act({ type: "correct_game", game: game.game, seats: seats.map(entered) })}
      onClose={onClose}
    >
      <p>{words.correctAbout}</p>
      <SeatFields seats={seats} onSeats={setSeats} who={who} />
    </ActDialog>
  );
}
