import { useEffect, useEffectEvent } from "react";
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
import { useEntry, type Entry } from "../useEntry";
import type { Way } from "../useWay";
import { bookWords } from "../words";
import { facesPage } from "./facesPage";
import { keepPage } from "./keepPage";
import { BLANK, type Draft, type Scoring } from "./page";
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
  const hasPad = Boolean(seat) && way !== "server" && !busy;
  const { draft, edit, enter, waiting, inLine, lineUp, due } = useDraft(topic, state, sent, hasPad);
  const name = seat ? nameOf(state, seat.id) : "";
  const isOpening = state.phase === "ordering";

  function writeNow(command: Entry["command"], summary: string) {
    write({ command, summary: `${name}: ${summary}`, onWritten: enter() });
  }
  function writeLater(command: Entry["command"]) {
    if (command.type === "score") lineUp({ ...BLANK, digits: String(command.points) });
    else lineUp(draft);
  }
  const writeDue = useEffectEvent(({ digits, faces }: Draft) => {
    const at = { step: state.step, seat: seat!.id };
    if (digits) writeNow({ type: "score", ...at, points: Number(digits) }, digits);
    else if (isOpening) writeNow({ type: "roll", ...at, keep: [], faces }, faces.join(", "));
    else enter(); // a spare opening die is put in the draft, and not sent
  });
  useEffect(() => due && writeDue(due), [due]);
  // Within a turn, the next throw depends on what is kept of this one.
  const canLineUp = way === "total" || isOpening;

  const keeping = state.turn.dice.length > 0 && !draft.throwing;
  const farkleGuard = useTapGuard(`${state.step} ${way} ${sent} ${inLine}`, FARKLE_GUARD_MS);
  // Digits need no guard, so the next total can be typed at once.
  const guard = useTapGuard(way === "faces" ? `${state.step} ${seat?.id} ${keeping}` : way);
  if (!seat || way === "server") return undefined;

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
    write: busy ? undefined : !waiting ? writeNow : canLineUp ? writeLater : undefined,
  };
  const page = (way === "total" ? totalPage : keeping ? keepPage : facesPage)(scoring);
  const stake = way === "total" ? 0 : turn.atStake;
  const need = draft.digits ? "" : needed(state, stake) || exactGap(state, stake);
  // A total that is typed ahead is not this seat's, so nothing is said of what it makes.
  const hint = way === "total" && (waiting ? bookWords().pad.total : need);
  return {
    onKey: keysOf(page.onKey),
    dialog: asking,
    controls: {
      headline: t.game.turn.theirs(name),
      hint: refusal ? whyRefused(refusal, scoring) : hint || page.hint,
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
