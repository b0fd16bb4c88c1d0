import { gameOf } from "@/features/houseRules/houseRules";
import { CallMe } from "@/features/slow/CallMe";
import { usePush } from "@/features/slow/push";
import { slowWords } from "@/features/slow/words";
import { t } from "@/kit/i18n";
import type { ControlProps } from "@/kit/net/link";
import { isPlayingForCoins, isSeated } from "@/kit/net/state";
import { Button } from "@/kit/ui";
import "./slow.css";

const PACES = ["clock", "ease", "slow"] as const;
const CLOCKS = [15, 30, 60];
const USUAL_CLOCK = 30;
type Pace = (typeof PACES)[number];

/** On a clock, at ease, or slowly. The host's to change, and everyone's to see. */
export default function PaceChoice({ me, state, act }: ControlProps) {
  const words = slowWords().pace;
  const clock = Number(gameOf(state).rules?.turn_clock ?? 0);
  const live: Pace = clock ? "clock" : "ease";
  const present = state.patient ? "slow" : live;
  const about = { clock: words.clockAbout(clock), ease: words.easeAbout, slow: words.slowAbout };
  // The clock is one of a game's rules, so it is set only before the game.
  const isOpen = state.phase === "lobby";
  const offered = PACES.filter((pace) => isOpen || pace === live || pace === "slow");

  function choose(pace: Pace, seconds = clock || USUAL_CLOCK) {
    const rules = isOpen ? { turn_clock: pace === "clock" ? seconds : 0 } : undefined;
    act({ type: "configure", patient: pace === "slow", rules });
  }
  const isCalled = usePush();
  const isHost = state.host === me;
  return (
    <fieldset className="pace stack">
      <legend>{words.title}</legend>
      {isHost && !isPlayingForCoins(state) && (
        <div className="pace-row">
          {offered.map((pace) => (
            <Option key={pace} chosen={pace === present} onChoose={() => choose(pace)}>
              {words[pace]}
            </Option>
          ))}
        </div>
      )}
      {isHost && isOpen && present === "clock" && (
        <div className="pace-row" role="group" aria-label={t.app.rules.rule.turn_clock}>
          {CLOCKS.map((each) => (
            <Option key={each} chosen={each === clock} onChoose={() => choose("clock", each)}>
              {t.game.notices.seconds(each)}
            </Option>
          ))}
        </div>
      )}
      <p className="small-print" role="status">
        {about[present]}
      </p>
      {isSeated(state, me) && (present === "slow" || isCalled) && <CallMe withStop />}
    </fieldset>
  );
}

function Option(props: { chosen: boolean; onChoose(): void; children: string }) {
  const { chosen, onChoose, children } = props;
  return (
    <Button variant={chosen ? "brass" : "wood"} aria-pressed={chosen} onClick={onChoose}>
      {children}
    </Button>
  );
}
