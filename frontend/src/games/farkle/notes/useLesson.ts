import { useEffect, useState } from "react";
import { local } from "@/kit/browser/storage";
import { t } from "@/kit/i18n";
import { mySeats, seatToPlay } from "@/kit/net/state";
import type { Scene } from "../animation/steps";
import type { Verdict } from "../turn/keep";

const TAUGHT = "taught";

function lessonFor({ state, turn, dice }: Scene, me: string, verdict: Verdict): string {
  const words = t.game.lesson;
  if (state.phase !== "playing" || state.paused || !seatToPlay(state, me)) return "";
  if (!turn.dice.length || dice !== "resting") return words.roll;
  if (!state.turn.options.length) return "";
  if (verdict.kind !== "legal") return words.pick;
  return verdict.option.can_bank === false ? words.rollOn : words.choose;
}

/** A line for each step of a first-timer's turns, until they have banked or lost some points. */
export function useLesson(scene: Scene, me: string, verdict: Verdict) {
  const [taught, setTaught] = useState(() => local.read(TAUGHT, false));
  const [ending, setEnding] = useState(false);
  const { moment, state } = scene;
  const ended = moment?.type === "banked" || moment?.type === "farkled" ? moment : undefined;
  // A turn that was written in for real dice is not this browser's lesson.
  const thrown = mySeats(state, me).some((seat) => seat.id === ended?.player && !seat.real_dice);
  const mine = thrown ? ended : undefined;
  if (!ending && mine && (mine.type === "banked" || mine.lost > 0)) setEnding(true);
  if (!taught && ending && !mine) setTaught(true);
  useEffect(() => {
    if (taught) local.write(TAUGHT, true);
  }, [taught]);

  const lesson = mine?.type === "farkled" ? t.game.lesson.farkle : lessonFor(scene, me, verdict);
  return { lesson: taught ? "" : lesson, skip: () => setTaught(true) };
}
