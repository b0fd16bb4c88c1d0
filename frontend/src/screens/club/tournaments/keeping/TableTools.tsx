import { useState } from "react";
import { clubWords } from "@/features/clubs/words";
import { tournamentWords } from "@/features/tournaments/words";
import { t } from "@/kit/i18n";
import { enter } from "@/features/entering/enter";
import { showRefusal } from "@/kit/server/connection";
import { FailureNote } from "@/kit/server/useAttempt";
import type { PastGame, TournamentTable } from "@/protocol";
import { Button, ErrorNote, Name, Tick } from "@/kit/ui";
import { ActDialog } from "../../ActDialog";
import { useClub } from "../../club";
import { CorrectGame } from "../../games/CorrectGame";
import { toEnteredSeat, faultIn, type DraftSeat } from "../../games/draft";
import { SeatFields } from "../../games/SeatFields";
import { useClubRoute } from "../../reading/useClubRoute";
import { useNames, type TournamentProps } from "../tournament";

interface TableProps extends TournamentProps {
  round: number;
  table: TournamentTable;
}
type DialogProps = TableProps & { onClose(): void };

/** Under a table that has opened: Watch and, for a keeper, entering or correcting its result. */
export function TableTools(props: TableProps) {
  const { you, view } = useClub();
  const [dialog, setDialog] = useState<"enter" | "correct">();
  const { room, scores, game } = props.table;
  const counts = game && scores?.length;
  const onClose = () => setDialog(undefined);
  return (
    <div className="game-tools">
      {!scores && view.tables.includes(room) && (
        <Button variant="quiet" onClick={() => enter({ type: "watch", room }).catch(showRefusal)}>
          {t.app.door.watch}
        </Button>
      )}
      {you?.keeper && (
        <Button variant="quiet" onClick={() => setDialog(counts ? "correct" : "enter")}>
          {counts ? clubWords().games.correct : tournamentWords().keeper.enter}
        </Button>
      )}
      {dialog === "enter" && <FromPaper {...props} onClose={onClose} />}
      {dialog === "correct" && <Correction game={game!} onClose={onClose} />}
    </div>
  );
}

function FromPaper({ tournament, round, table, onClose }: DialogProps) {
  const { act } = useClub();
  const nameOf = useNames(tournament);
  const [seats, setSeats] = useState<DraftSeat[]>(() =>
    table.members.map((member) => ({ member, name: nameOf(member), score: "" })),
  );
  const [unplayed, setUnplayed] = useState(false);
  const words = tournamentWords();
  const played = unplayed ? [] : seats.filter(({ score, won }) => score.trim() || won);
  const fault = faultIn(played);
  const where = { tournament: tournament.id, round, table: table.number };
  return (
    <ActDialog
      title={words.table(table.number)}
      ready={!fault && (unplayed || played.length > 0)}
      onAct={() => act({ type: "enter_table_result", ...where, seats: played.map(toEnteredSeat) })}
      onClose={onClose}
    >
      <p>{words.keeper.enterAbout}</p>
      {!unplayed && (
        <SeatFields seats={seats} onSeats={setSeats} who={({ name }) => <Name>{name}</Name>} />
      )}
      <ErrorNote>{fault}</ErrorNote>
      <Tick label={words.keeper.nobodyPlayed} ticked={unplayed} onTick={setUnplayed} />
    </ActDialog>
  );
}

function Correction({ game, onClose }: { game: string; onClose(): void }) {
  const { answer, failure } = useClubRoute<PastGame>(`games/${game}`);
  return answer ? (
    <CorrectGame game={answer} onClose={onClose} />
  ) : (
    <FailureNote failure={failure} />
  );
}
