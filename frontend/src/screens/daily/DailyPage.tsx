import { useEffect } from "react";
import { t } from "@/kit/i18n";
import { PageLink } from "@/kit/navigation/PageLink";
import { session } from "@/kit/server/connection";
import { explain } from "@/kit/server/refusals";
import { Icon, Name, Parchment, Text } from "@/kit/ui";
import { FigureList } from "@/kit/ui/FigureList";
import type { ClubDay, Daily, DailyResult } from "@/protocol";
import { Study } from "@/features/backRoom/Study";
import { reviewWords } from "@/features/backRoom/words";
import { BesideBestPlay } from "@/features/daily/BesideBestPlay";
import { useToday } from "@/features/daily/useToday";
import { dayInWords } from "@/kit/i18n/days";
import { useDaily } from "@/features/daily/useDaily";
import { soloWords } from "@/features/daily/words";
import { Begin } from "./Begin";
import { Share } from "./Share";
import "./daily.css";

export default function DailyPage(props: { day?: string }) {
  const words = soloWords();
  const today = useToday();
  const day = props.day ?? today;
  useEffect(() => session.visit(), []);
  const { answer: daily, failure, refresh } = useDaily(day);
  if (!daily)
    return (
      <Study title={t.app.door.daily}>
        <Parchment nailed className="centred">
          {failure ? (
            <p role="alert">{explain(failure)}</p>
          ) : (
            <p role="status">{reviewWords().replay.loading}</p>
          )}
        </Parchment>
      </Study>
    );

  const isToday = day === today;
  const unplayed = day > today ? words.toCome : words.missed;
  return (
    <Study title={t.app.door.daily}>
      <Parchment nailed title={dayInWords(day)} className="stack">
        {daily.result ? (
          <Result daily={daily} result={daily.result} />
        ) : daily.table || (isToday && !daily.given_up) ? (
          <Begin daily={daily} onRefused={refresh} />
        ) : (
          <p className="centred">{daily.given_up ? words.givenUp : unplayed}</p>
        )}
        <Figures
          figures={[
            [words.streak, daily.streak],
            [words.longest, daily.longest_streak],
            [words.best, daily.best || "–"],
          ]}
        />
        {isToday ? (
          daily.result && <p className="small-print centred">{words.tomorrow}</p>
        ) : (
          <PageLink to="daily" className="button button-brass">
            {words.today}
          </PageLink>
        )}
      </Parchment>
      {daily.clubs.map((club, place) => (
        <ClubScores key={place} club={club} />
      ))}
      {daily.result && <Share daily={daily} game={daily.result.game} />}
    </Study>
  );
}

function Result({ daily, result }: { daily: Daily; result: DailyResult }) {
  const words = soloWords();
  return (
    <>
      <Figures
        large
        figures={[
          [words.score, result.score],
          [words.bestPlay, daily.best_play ?? "…"],
        ]}
      />
      <BesideBestPlay score={result.score} bestPlay={daily.best_play} />
      {result.late && <p className="small-print centred">{words.late}</p>}
      <PageLink to={`g/${result.game}`} className="button">
        <Icon name="chart" />
        <Text>{t.advice.review}</Text>
      </PageLink>
    </>
  );
}

function Figures({ figures, large }: { figures: [string, number | string][]; large?: boolean }) {
  return <FigureList className="daily-figures" data-large={large || undefined} figures={figures} />;
}

function ClubScores({ club: { name, scores } }: { club: ClubDay }) {
  const placeOf = (score: number) => scores.findIndex((each) => each.score === score) + 1;
  return (
    <Parchment title={<Name>{name}</Name>}>
      {!scores.length && <p className="centred soft">{soloWords().nobodyYet}</p>}
      <ol className="plain-list daily-club">
        {scores.map(({ name, score, you }) => (
          <li key={name} aria-current={you}>
            <span>{t.game.end.place(placeOf(score))}</span> <Name>{name}</Name> <b>{score}</b>
          </li>
        ))}
      </ol>
    </Parchment>
  );
}
