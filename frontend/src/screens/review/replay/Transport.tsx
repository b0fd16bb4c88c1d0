import { t } from "@/kit/i18n";
import type { Review } from "@/protocol";
import { Button, IconButton, Words } from "@/kit/ui";
import { isJudged, markOf } from "@/features/backRoom/grades";
import { Compared, MarkWords } from "../grading/Verdict";
import { Estimate } from "@/features/backRoom/Study";
import { reviewWords } from "@/features/backRoom/words";
import { toldAt } from "./told";
import type { Playhead } from "./usePlayhead";
import "./transport.css";

const GLYPHS = {
  first: "M6 5v14M18 5l-8 7 8 7z",
  last: "M18 5v14M6 5l8 7-8 7z",
};

function Jump({ to, onClick }: { to: "first" | "last"; onClick(): void }) {
  const label = reviewWords().replay[to];
  return (
    <Button className="button-round" aria-label={label} title={label} onClick={onClick}>
      <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d={GLYPHS[to]} />
      </svg>
    </Button>
  );
}

/** The replay's buttons, and the tale of the move that is shown. */
export function Transport({ review, playhead }: { review: Review; playhead: Playhead }) {
  const words = reviewWords().replay;
  const { at, last, playing, go, step, togglePlay } = playhead;
  const decision = review.frames[at + 1]?.decision;
  return (
    <section
      id="transport"
      className="controls transport"
      aria-label={words.controls}
      tabIndex={-1}
    >
      <div className="transport-buttons">
        <Jump to="first" onClick={() => go(0)} />
        <IconButton
          icon="back"
          label={words.previous}
          aria-keyshortcuts="ArrowLeft"
          aria-disabled={at === 0}
          onClick={() => step(-1)}
        />
        <Button
          variant="brass"
          icon={playing ? "pause" : "play"}
          aria-keyshortcuts="P"
          onClick={togglePlay}
        >
          {playing ? words.pause : words.play}
        </Button>
        <IconButton
          icon="next"
          label={words.next}
          aria-keyshortcuts="ArrowRight"
          aria-disabled={at === last}
          onClick={() => step(1)}
        />
        <Jump to="last" onClick={() => go(last)} />
      </div>
      <div className="transport-tale" role="status">
        <p>
          <span className="soft">{`${words.moveOf(at, last)} · `}</span>
          <Words>{at ? toldAt(review, at) : words.start}</Words>
        </p>
        {decision && (
          <>
            <p>
              {isJudged(review, decision.seat) && <MarkWords decision={decision} />}
              <Estimate exact={review.exact} />
            </p>
            <Compared
              position={decision.position}
              moves={
                markOf(decision) === "best"
                  ? [[t.advice.move.played, decision.played]]
                  : [
                      [t.advice.move.played, decision.played],
                      [t.advice.move.better, decision.best],
                    ]
              }
            />
          </>
        )}
      </div>
    </section>
  );
}
