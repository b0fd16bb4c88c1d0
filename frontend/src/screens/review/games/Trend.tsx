import { Icon, Parchment } from "@/kit/ui";
import { variables } from "@/kit/ui/variables";
import { Accuracy } from "../grading/Accuracy";
import type { MyGame } from "@/protocol";
import { Estimate } from "@/features/backRoom/Study";
import { reviewWords } from "@/features/backRoom/words";
import { mean, progressIn, type Progress } from "@/features/history/progress";
import "../replay/chart.css";

function inWords(trend: number | undefined): string {
  const words = reviewWords().games;
  if (trend === undefined) return words.tooFew;
  return trend > 0 ? words.rising(trend) : trend < 0 ? words.falling(-trend) : words.level;
}

export function Trend({ games }: { games: MyGame[] }) {
  const words = reviewWords().games;
  const { played, wins, graded, trend } = progressIn(games);
  return (
    <Parchment
      nailed
      title={
        <>
          {words.trend} <Estimate exact={graded.every(({ exact }) => exact)} />
        </>
      }
    >
      <div className="trend-head">
        {graded.length > 0 && <Accuracy value={mean(graded.map(({ accuracy }) => accuracy))} />}
        <p>
          <b>{graded.length > 0 && `${words.average(graded.length)}. `}</b>
          <span>{`${inWords(trend)} ${played ? words.record(wins, played) : ""}`}</span>
        </p>
      </div>
      {trend !== undefined && <TrendChart graded={graded} />}
    </Parchment>
  );
}

function TrendChart({ graded }: Pick<Progress, "graded">) {
  const words = reviewWords().games;
  const values = graded.map(({ accuracy }) => accuracy);
  const floor = Math.min(...values) < 50 ? 0 : 50;
  const spots = values.map((value, place) => ({
    across: (place + 0.5) / values.length,
    up: (value - floor) / (100 - floor),
  }));
  return (
    <>
      <div className="chart" role="img" aria-label={words.chart(values.map(Math.round).join(", "))}>
        <div className="chart-scale">
          {[100, (100 + floor) / 2, floor].map((level) => (
            <span key={level}>{level}</span>
          ))}
        </div>
        <div className="chart-plot">
          <svg viewBox="0 0 1 1" preserveAspectRatio="none">
            <polyline
              stroke="#5a3f22"
              points={spots.map(({ across, up }) => `${across},${1 - up}`).join(" ")}
            />
          </svg>
          {graded.map(({ game, won }, place) => (
            <span key={game} className="chart-spot trend-spot" style={variables(spots[place]!)}>
              {won && <Icon name="crown" />}
            </span>
          ))}
        </div>
      </div>
      <p className="small-print trend-ends" aria-hidden="true">
        <span>{words.oldest}</span> <span>{words.latest}</span>
      </p>
    </>
  );
}
