import { t } from "@/kit/i18n";
import type { FarkleState, SeatState } from "@/protocol";
import { Crest } from "@/kit/scene";
import { nameOf } from "@/kit/tabletop/tale/narration";
import { Words } from "@/kit/ui";
import { variables } from "@/kit/ui/variables";
import type { Moment } from "../animation/steps";
import { charmTold } from "../charms/told";
import { bestTurn, victory, whyOvertime, wonAtOnce } from "../ending";
import { houseRulesOf } from "../goal";
import "./moments.css";

/** The log has told a screen reader already. */
function Banner({ kind, title, detail }: { kind: string; title: string; detail?: string }) {
  return (
    <div
      className={`moment moment-${kind}`}
      style={variables({ letters: title.length })}
      aria-hidden="true"
    >
      <p className="moment-ribbon">
        <span>
          <Words>{title}</Words>
        </span>
      </p>
      {detail && (
        <p className="moment-detail">
          <Words>{detail}</Words>
        </p>
      )}
    </div>
  );
}

/** Embers or coins, flung from the middle of the table. */
function Burst({ kind, count }: { kind: "embers" | "coins" | "purse"; count: number }) {
  return (
    <div className={`burst burst-${kind}`} aria-hidden="true">
      {Array.from({ length: count }, (_, place) => {
        const [angle, far] = [place * 2.4, 0.55 + ((place * 7) % 10) / 20];
        const style = variables({
          dx: (Math.cos(angle) * far).toFixed(2),
          dy: (Math.sin(angle) * far).toFixed(2),
          place,
        });
        return <i key={place} style={style} />;
      })}
    </div>
  );
}

export function MomentBanner({ moment, state }: { moment: Moment; state: FarkleState }) {
  const words = t.game.moments;
  const rarer = t.variants;
  const { penalty_repeats, every_farkle, ending } = houseRulesOf(state);
  switch (moment.type) {
    case "tied":
      return <Banner kind="order" title={words.tie} />;
    case "ordered":
      return <Banner kind="order" title={words.starts(nameOf(state, moment.players[0] ?? ""))} />;
    case "hot_dice":
      return (
        <>
          <Burst kind="embers" count={18} />
          <Banner kind="hot" title={words.hotDice} detail={words.hotDiceMore} />
        </>
      );
    case "charmed":
      return <Banner kind="hot" title={words.charm} detail={charmTold(moment, state)} />;
    case "farkled": {
      const name = nameOf(state, moment.player);
      const inARow = penalty_repeats ? rarer.repeats.title : words.thirdFarkle;
      return moment.penalty ? (
        <Banner
          kind="farkle"
          title={every_farkle ? words.farkle : inARow}
          detail={words.penalty(name, moment.penalty)}
        />
      ) : (
        <Banner kind="farkle" title={words.farkle} detail={words.lost(name, moment.lost)} />
      );
    }
    case "banked":
      return (
        <>
          <Burst kind="purse" count={8} />
          <p className="moment moment-bank" aria-hidden="true">
            {`+${moment.points}`}
          </p>
        </>
      );
    case "missed":
      return (
        <Banner
          kind="farkle"
          title={rarer.tries.missed}
          detail={rarer.tries.left(moment.tries_left)}
        />
      );
    case "undone":
    case "corrected":
    case "mended":
      return (
        <Banner
          kind="order"
          title={moment.type === "undone" ? rarer.undone : rarer.corrected}
          detail={`${nameOf(state, moment.player)}: ${moment.score}`}
        />
      );
    case "won":
      return <Banner kind="farkle" title={rarer.instant.title} />;
    case "last_round":
      return (
        <Banner
          kind="news"
          title={words.lastRound}
          detail={(ending === "unbeaten" ? rarer.unbeaten : words.toBeat)(
            nameOf(state, moment.player),
            moment.score,
          )}
        />
      );
    case "overtime":
      return <Banner kind="news" title={words.overtime} detail={whyOvertime(moment, state)} />;
  }
}

export function Paused() {
  return <Banner kind="pause" title={t.game.paused} />;
}

export function Victory({ winner, state }: { winner: SeatState; state: FarkleState }) {
  return (
    <>
      <Burst kind="coins" count={22} />
      <div className="moment moment-win" aria-hidden="true">
        <svg className="moment-crown" viewBox="0 0 60 36">
          <path
            d="M8 33L3 9l15 11L30 4l12 16L57 9l-5 24q-22-5-44 0"
            fill="#f0c65a"
            stroke="#4a2d08"
            strokeWidth="1.5"
            strokeLinejoin="round"
          />
          <path d="M30 4l12 16L57 9l-5 24q-11-2.5-22-2.5z" fill="#a86e1455" />
          <path
            d="M3.5 8h0M30 3.5h0M56.5 8h0"
            stroke="#fff0bd"
            strokeWidth="6"
            strokeLinecap="round"
          />
          <path
            d="M16 26h0M30 23h0M44 26h0"
            stroke="#a3261c"
            strokeWidth="5"
            strokeLinecap="round"
          />
        </svg>
        <Crest {...winner} />
        <p className="moment-ribbon">
          <span>
            <Words>{state.winners.length > 1 ? t.game.sharedWin : victory(state)}</Words>
          </span>
        </p>
        <p className="moment-detail">
          <span>
            {wonAtOnce(state, winner)
              ? t.variants.instant.title
              : t.game.moments.points(winner.score)}
          </span>
          <small>
            <Words>{bestTurn(state)}</Words>
          </small>
        </p>
      </div>
    </>
  );
}
