import { t } from "@/kit/i18n";
import { dateOf, listOf } from "@/kit/i18n/format";
import { PageLink } from "@/kit/navigation/PageLink";
import { Icon, isolate, Words } from "@/kit/ui";
import type { MyGame } from "@/protocol";
import { Estimate } from "@/features/backRoom/Study";
import { reviewWords } from "@/features/backRoom/words";
import { regularIn, rivalsIn } from "@/features/regulars/names";
import { titleOf } from "@/games/farkle";
import { Accuracy } from "../grading/Accuracy";

/** A line of the ledger. A game alone is neither won nor lost, so its score leads. */
export function PastGame({ past }: { past: MyGame }) {
  const { games: words, report } = reviewWords();
  const { game, ended, rivals, won, score, grade, gone } = past;
  const title = isolate(regularIn(past) ? t.app.door.regulars : titleOf(past));
  const points = score === undefined ? "" : words.points(score);
  const [lead, rest, ...details] = rivals.length
    ? [
        won ? report.won : report.lost,
        words.against(listOf(rivalsIn(past).map(isolate))),
        title,
        points,
      ]
    : [title, points];
  return (
    <li>
      <PageLink to={`g/${game}`} className="past-game" data-won={won || undefined}>
        <Icon name={won ? "crown" : rivals.length ? "tankard" : "die"} />
        <span>
          <b>
            <Words>{lead}</Words>
          </b>{" "}
          <Words>{rest}</Words>{" "}
          <small>
            {[...details, dateOf(ended, true), gone && words.gone].filter(Boolean).join(" · ")}
          </small>
        </span>
        {typeof grade?.accuracy === "number" && (
          <>
            <Estimate exact={grade.exact} />
            <span className="sr-only">{report.accuracy}</span>
            <Accuracy value={grade.accuracy} />
          </>
        )}
      </PageLink>
    </li>
  );
}
