import { useState } from "react";
import { clubWords } from "@/features/clubs/words";
import { tournamentWords } from "@/features/tournaments/words";
import { getJson } from "@/kit/net/http";
import { FailureNote, useAttempt } from "@/kit/server/useAttempt";
import type { ClubView, Standing } from "@/protocol";
import { Dialog, Icon } from "@/kit/ui";
import { ActDialog } from "../../ActDialog";
import { useClub } from "../../club";
import { NameBoard } from "../../members/NameBoard";
import { alphabetical, findByName } from "../../members/names";
import { commandsToAdd } from "../../members/useAddMembers";
import { entrantsOf, presentTables, type TournamentProps } from "../tournament";

type DialogProps = TournamentProps & { onClose(): void };

/** Latecomers and leavers. Each tap counts at once. */
export function Entrants({ tournament, onClose }: DialogProps) {
  const { link, view, act } = useClub();
  const { attempt, failure } = useAttempt();
  const words = tournamentWords();
  const entrants = entrantsOf(tournament);
  const isIn = ({ id }: Standing) => entrants.includes(id);
  const change = (type: "enter_tournament" | "leave_tournament", members: string[]) =>
    act({ type, tournament: tournament.id, members });

  async function add(names: string[]): Promise<boolean> {
    let added = false;
    await attempt(async () => {
      for (const command of commandsToAdd(names)) await act(command);
      const { members } = await getJson<ClubView>(`api/v1/clubs/${link}`);
      await change(
        "enter_tournament",
        names.flatMap((name) => findByName(members, name)?.id ?? []),
      );
      added = true;
    });
    return added;
  }
  return (
    <Dialog title={words.keeper.who} onClose={onClose}>
      <div className="stack">
        <p>{words.keeper.whoAbout}</p>
        <NameBoard
          members={alphabetical(view.members)}
          pressed={isIn}
          mark={(member) => isIn(member) && <Icon name="check" />}
          onTap={(member) =>
            attempt(() =>
              change(isIn(member) ? "leave_tournament" : "enter_tournament", [member.id]),
            )
          }
          newName={[{ label: clubWords().names.addMember, run: (name) => add([name]) }]}
          onList={add}
        />
        <FailureNote failure={failure} />
        <p role="status" className="centred">
          {words.players(entrants.length)}
        </p>
      </div>
    </Dialog>
  );
}

export function Swap({ tournament, onClose }: DialogProps) {
  const { view, act } = useClub();
  const [pair, setPair] = useState<string[]>([]);
  const [member = "", other = ""] = pair;
  const words = tournamentWords().keeper;
  const entrants = entrantsOf(tournament);
  function tableOf({ id }: Standing) {
    const table = presentTables(tournament).find(({ members }) => members.includes(id));
    return table && <b className="seat-number">{table.number}</b>;
  }
  return (
    <ActDialog
      title={words.swap}
      action={words.swap}
      ready={pair.length === 2}
      onAct={() => act({ type: "swap_players", tournament: tournament.id, member, other })}
      onClose={onClose}
    >
      <p>{words.swapAbout}</p>
      <NameBoard
        members={alphabetical(view.members.filter(({ id }) => entrants.includes(id)))}
        most={24}
        pressed={({ id }) => pair.includes(id)}
        mark={tableOf}
        onTap={({ id }) =>
          setPair(pair.includes(id) ? pair.filter((each) => each !== id) : [...pair.slice(-1), id])
        }
      />
    </ActDialog>
  );
}
