import { diceToThrow } from "../../turn/moves";
import { t } from "@/kit/i18n";
import { DieFace } from "@/kit/scene";
import type { Move } from "@/kit/tabletop/controls/Controls";
import { Button } from "@/kit/ui";
import { awayWords, bookWords } from "../words";
import { EraseKey, MoveKey } from "./Key";
import { BLANK, type PadPage, type Scoring } from "./page";

/** Beside Enter: back to the dice on the table, or taking over the turn that was just banked. */
function otherMove({ state, draft, edit }: Scoring): Move | undefined {
  const { offer } = state.turn;
  if (draft.throwing)
    return { key: "Escape", label: bookWords().pad.back, make: () => edit(() => CLEARED) };
  const make = () => edit(() => ({ ...BLANK, throwing: "takeOver" }));
  return offer && { key: "T", label: t.game.moves.takeOver(offer.points), make };
}

const CLEARED = { ...BLANK, throwing: undefined };

/** One throw of real dice, face by face. */
export function facesPage(scoring: Scoring): PadPage {
  const { state, seat, turn, draft, edit, write } = scoring;
  const words = bookWords().pad;
  const { faces } = draft;
  const { offer, tries_left } = state.turn;
  const piggyback = draft.throwing === "takeOver";
  const count = piggyback && offer ? offer.dice : diceToThrow(state, turn.keep, turn.diceCount);
  const atStake = piggyback && offer ? offer.points : turn.atStake;
  const missing = count - faces.length;

  const add = (face: number) => () =>
    edit(({ faces }) => ({ faces: [...faces, face].slice(0, count) }));
  const erase = () => edit(({ faces }) => ({ faces: faces.slice(0, -1) }));
  const thrown = { step: state.step, seat: seat.id, keep: turn.keep, faces, piggyback };
  const enter: Move = {
    key: "Enter",
    label: words.enter,
    make:
      write && !missing ? () => write({ type: "roll", ...thrown }, faces.join(", ")) : undefined,
  };
  const other = otherMove(scoring);
  const why =
    state.phase === "ordering"
      ? t.game.hint.openingDie
      : tries_left && t.variants.tries.left(tries_left);
  const key = (face: number) => (
    <Button key={face} className="pad-face" onClick={add(face)}>
      <DieFace face={face} />
    </Button>
  );
  return {
    name: "faces",
    hint: [why, missing ? words.faces(missing) : words.facesDone].filter(Boolean).join(" "),
    spoken: [
      atStake ? awayWords().turnSoFar(atStake) : "",
      faces.length ? words.typed(faces.join(", ")) : words.facesKeys,
    ],
    display: atStake > 0 && (
      <span className="pad-display pad-so-far" aria-hidden="true">
        {atStake}
      </span>
    ),
    keys: (
      <>
        <div className="pad-throw" aria-hidden="true">
          {Array.from({ length: count }, (_, place) =>
            faces[place] ? <DieFace key={place} face={faces[place]} /> : <i key={place} />,
          )}
        </div>
        {[1, 2, 3].map(key)}
        <EraseKey onClick={erase} />
        {[4, 5, 6].map(key)}
        {other && <MoveKey move={other} className="pad-wide" />}
        <MoveKey move={enter} variant="brass" className="pad-wide pad-last" />
      </>
    ),
    onKey(key) {
      if (/^[1-6]$/.test(key)) return add(Number(key));
      if (key === other?.key?.toLowerCase()) return other.make;
      return { backspace: erase, enter: enter.make }[key];
    },
  };
}
