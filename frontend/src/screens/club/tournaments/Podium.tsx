import { tournamentWords } from "@/features/tournaments/words";
import { Crest } from "@/kit/scene";
import { Icon, Name } from "@/kit/ui";
import { variables } from "@/kit/ui/variables";
import { inBrief } from "../members/names";
import { crestOf } from "../members/MemberName";
import { useNames, type TournamentProps } from "./tournament";
import "./podium.css";

function longestWord(names: string[]): number {
  return Math.max(1, ...names.flatMap((name) => name.split(" ")).map(({ length }) => length));
}

/** Those who share a place share its step, and the next step stays empty. */
export function Podium({ tournament }: TournamentProps) {
  const nameOf = useNames(tournament);
  const words = tournamentWords().standings;
  const feats = [
    { title: words.bestTurn, feat: tournament.best_turn },
    { title: words.mostFarkles, feat: tournament.most_farkles },
  ];
  return (
    <section className="podium" aria-label={tournamentWords().finished}>
      <ol className="plain-list">
        {[1, 2, 3].map((place) => {
          const rows = tournament.standings.filter((row) => row.place === place);
          const names = rows.map(({ name }) => name);
          return (
            <li key={place} data-place={place} data-crowded={rows.length > 1 || undefined}>
              {place === 1 && <Icon name="crown" />}
              {rows.length === 1 && <Crest crest={crestOf(rows[0]!.member)} />}
              <strong style={variables({ letters: longestWord(names) })}>
                <Name>{inBrief(names)}</Name>
              </strong>
              <b className="board">{place}</b>
            </li>
          );
        })}
      </ol>
      <dl>
        {feats.map(
          ({ title, feat }) =>
            feat && (
              <div key={title} className="board">
                <dt>{title}</dt>
                <dd>
                  <Name>{inBrief(feat.members.map(nameOf))}</Name> <b>{feat.value}</b>
                </dd>
              </div>
            ),
        )}
      </dl>
    </section>
  );
}
