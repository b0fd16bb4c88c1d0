import { explain } from "@/kit/server/refusals";
import type { Scene } from "../../animation/steps";
import { needed } from "../../ending";
import { exactGap } from "../../goal";
import type { Pad } from "../../screen/FarkleScreen";
import type { Turn } from "../../turn/useTurn";
import { t } from "@/kit/i18n";
import type { Refused, TableLink } from "@/kit/net/link";
import { play } from "@/kit/sound";
import { nameOf } from "@/kit/tabletop/tale/narration";
import { useTapGuard } from "@/kit/ui";
import { useEntry } from "../useEntry";
import type { Way } from "../useWay";
import { bookWords } from "../words";
import { facesPage } from "./facesPage";
import { keepPage } from "./keepPage";
import type { Scoring } from "./page";
import { totalPage } from "./totalPage";
import { useDraft } from "./useDraft";
import "./pad.css";

/** Longer than the usual guard: nobody throws a real farkle this soon after the last entry. */
const FARKLE_GUARD_MS = 800;

function whyRefused(refusal: Refused, { state, seat, turn }: Scoring): string {
  const words = bookWords().refused;
  if (refusal.code === "below_opening" && seat.must_open) return words.opening(seat.must_open);
  if (refusal.code === "below_minimum" && turn.rules) return words.minimum(turn.rules.min_bank);
  if (refusal.code === "over_target") return words.over(state.target - seat.score);
  return explain(refusal);
}

/** Enter presses the button that has the focus, so typing takes the focus off the buttons. */
function keysOf(onKey: Pad["onKey"]): Pad["onKey"] {
  return (key) => {
    if (key === "enter" && document.activeElement?.closest("button, a, summary")) return undefined;
    const act = onKey(key);
    if (act) document.querySelector<HTMLElement>(".controls")?.focus({ preventScroll: true });
    return act;
  };
}

/** The pad for the seat to move, unless the server throws for it. */
export function usePad(link: TableLink, scene: Scene, turn: Turn, way: Way): Pad | undefined {
  const { state, busy } = scene;
  const { seat } = turn;
  const { sent, write, asking, refusal, forget } = useEntry(link, `${state.step} ${seat?.id}`);

  const topic = [state.game, seat?.id, state.turn.dice.length > 0 && state.step].join();
  const { draft, edit, enter } = useDraft(topic, sent);

  const keeping = state.turn.dice.length > 0 && !draft.throwing;
  const farkleGuard = useTapGuard(`${state.step} ${way}`, FARKLE_GUARD_MS);
  // Digits need no guard, so the next total can be typed at once.
  const guard = useTapGuard(way === "faces" ? `${state.step} ${seat?.id} ${keeping}` : way);
  if (!seat || way === "server") return undefined;

  const name = nameOf(state, seat.id);
  const scoring: Scoring = {
    state,
    seat,
    turn,
    draft,
    guard: farkleGuard,
    edit(change) {
      play("click");
      forget();
      edit(change);
    },
    write:
      sent || busy
        ? undefined
        : (command, summary) =>
            write({ command, summary: `${name}: ${summary}`, onWritten: enter() }),
  };
  const page = (way === "total" ? totalPage : keeping ? keepPage : facesPage)(scoring);
  const stake = way === "total" ? 0 : turn.atStake;
  const need = draft.digits ? "" : needed(state, stake) || exactGap(state, stake);
  return {
    onKey: keysOf(page.onKey),
    dialog: asking,
    controls: {
      headline: t.game.turn.theirs(name),
      hint: refusal ? whyRefused(refusal, scoring) : (way === "total" && need) || page.hint,
      warning: Boolean(refusal) || page.warning,
      spoken: [...page.spoken, way === "total" ? "" : need].filter(Boolean),
      aside: page.display,
      guard: undefined,
      children: (
        <div
          className="pad"
          data-page={page.name}
          role="group"
          aria-label={bookWords().pad.label}
          {...guard}
        >
          {page.keys}
        </div>
      ),
    },
  };
}
