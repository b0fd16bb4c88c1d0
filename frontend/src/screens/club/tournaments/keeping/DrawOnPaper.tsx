import { createPortal } from "react-dom";
import { spelledOut, useGuestAddress } from "@/features/invite/guestAddress";
import { QrCode } from "@/features/invite/QrCode";
import { tournamentWords } from "@/features/tournaments/words";
import { Button, Name } from "@/kit/ui";
import { alphabetical } from "../../members/names";
import {
  presentRound,
  presentTables,
  roundName,
  useNames,
  type TournamentProps,
} from "../tournament";
import "./paper.css";

/** The button, and what only a printer sees: a list by name, and a slip for each table. */
export function DrawOnPaper({ tournament }: TournamentProps) {
  const { root, reachable, remark } = useGuestAddress();
  const nameOf = useNames(tournament);
  const words = tournamentWords();
  const tables = presentTables(tournament);
  const round = roundName(tournament, presentRound(tournament));
  const people = tables.flatMap(({ number, members }) =>
    members.map((member) => ({ member, name: nameOf(member), number })),
  );
  const paper = (
    <div className="draw-paper">
      <h1>
        <Name>{tournament.name}</Name>
      </h1>
      <h2>{`${round} · ${words.paper.findYourTable}`}</h2>
      <ul className="plain-list draw-by-name">
        {alphabetical(people).map(({ member, name, number }) => (
          <li key={member}>
            <Name>{name}</Name>
            <b>{number}</b>
          </li>
        ))}
      </ul>
      {tables.map(({ number, room, members }) => (
        <section key={number} className="table-slip">
          <div>
            <h2>{`${words.table(number)} · ${round}`}</h2>
            <ol>
              {members.map((member) => (
                <li key={member}>
                  <Name>{nameOf(member)}</Name>
                </li>
              ))}
            </ol>
            <p>{tournament.real_dice ? words.paper.scanToScore : words.paper.scan}</p>
          </div>
          <figure>
            <QrCode text={`${root}r/${room}`} label={words.table(number)} />
            <figcaption translate="no">{spelledOut(`${root}r/${room}`)}</figcaption>
          </figure>
        </section>
      ))}
    </div>
  );
  return (
    <>
      <Button icon="qr" onClick={() => print()}>
        {words.keeper.print}
      </Button>
      {!reachable && <p className="small-print">{remark}</p>}
      {createPortal(paper, document.body)}
    </>
  );
}
