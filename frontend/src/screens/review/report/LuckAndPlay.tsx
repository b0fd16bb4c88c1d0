import { percent, swing } from "@/kit/i18n/format";
import type { PlayerReview, Review, SeatState } from "@/protocol";
import { Crest } from "@/kit/scene";
import { Name } from "@/kit/ui";
import { variables } from "@/kit/ui/variables";
import { Folded } from "./Folded";
import { Estimate } from "@/features/backRoom/Study";
import { reviewWords } from "@/features/backRoom/words";
import "./report.css";

const CAUSES = ["luck", "play", "others"] as const;

/** Of all that moved the players' chances, the part that was the dice. */
function luckShare(players: PlayerReview[]): number {
  const total = (cause: (typeof CAUSES)[number]) =>
    players.reduce((sum, player) => sum + Math.abs(player[cause]), 0);
  return total("luck") / (total("luck") + total("play") + total("others") || 1);
}

export function LuckAndPlay({ review, seats }: { review: Review; seats: SeatState[] }) {
  const words = reviewWords().report;
  const luck = Math.round(luckShare(review.players) * 100) / 100;
  const sizes = review.players.flatMap((player) => CAUSES.map((cause) => Math.abs(player[cause])));
  const widest = Math.max(...sizes, 0.01);
  return (
    <Folded
      title={
        <>
          {words.title} <Estimate exact={review.exact} />
        </>
      }
    >
      <p className="centred">
        <b>{words.share(percent(luck, 0), percent(1 - luck, 0))}</b>
      </p>
      {seats.map((seat) => {
        const player = review.players.find((each) => each.seat === seat.id);
        return (
          player && (
            <div key={seat.id} className="account">
              <h3>
                <Crest {...seat} />
                <Name>{seat.name}</Name>
              </h3>
              <p className="small-print">{words.decisions(player.decisions)}</p>
              <dl>
                <div>
                  <dt>{words.start}</dt>
                  <dd>{percent(player.start)}</dd>
                </div>
                {CAUSES.map((cause) => (
                  <div key={cause}>
                    <dt>{words[cause]}</dt>
                    <dd>
                      <span
                        className="account-bar"
                        data-loss={player[cause] < 0 || undefined}
                        style={variables({ share: Math.abs(player[cause]) / widest })}
                      />
                      <b>{swing(player[cause])}</b>
                    </dd>
                  </div>
                ))}
              </dl>
            </div>
          )
        );
      })}
      <p className="small-print">{words.about}</p>
    </Folded>
  );
}
