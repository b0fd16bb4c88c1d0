import { useEffect, useState } from "react";
import { navigate } from "@/kit/navigation/router";
import { t } from "@/kit/i18n";
import { explain } from "@/kit/server/refusals";
import { FarkleTable, loadoutsIn, MOVER, nameAt, tableAt, useLifting } from "@/games/farkle/study";
import { useRules } from "@/features/houseRules/useRules";
import { Refused } from "@/kit/net/link";
import { LOADED } from "@/games/farkle/loadout";
import { DieKinds } from "@/kit/scene/emblems/DieKinds";
import { CopyLink } from "@/features/invite/CopyLink";
import { address } from "@/kit/net/address";
import { useAnswer } from "@/kit/net/useRead";
import type { Advice, Position } from "@/protocol";
import { ErrorNote, Parchment } from "@/kit/ui";
import { Study } from "@/features/backRoom/Study";
import { reviewWords } from "@/features/backRoom/words";
import { Answer, Moves } from "./Answer";
import { BankCard } from "./BankCard";
import { postJson } from "@/kit/net/http";
import { PositionForm } from "./PositionForm";
import { useQuestion } from "./useQuestion";
import { positionReasons } from "./words";
import "./practice.css";

const PATIENCE_MS = 4000;
const BARE_TABLE: Position = { preset: "sprint", scores: [0, 0] };

/** The server rates a position that play can't reach, with a warning. Here it is refused. */
async function askIfPossible(position: Position): Promise<Advice> {
  const advice = await postJson<Advice>("api/v1/odds", position);
  if (!advice.unreachable) return advice;
  const { reason, figures = [] } = advice.unreachable;
  const cause = reviewWords().practice.unreachable[reason](figures);
  throw new Refused("unreachable", `${t.app.refusal.bad_position} ${cause}`);
}

export default function PracticePage() {
  const words = reviewWords().practice;
  const { draft, setDraft, question, ask } = useQuestion();
  const asked = question.position;
  const { answer: advice, failure } = useAnswer(
    asked && ["practice", asked],
    () => askIfPossible(asked!),
    { patienceMs: PATIENCE_MS },
  );
  const problem =
    question.unreadable ?? (failure ? explain(failure, positionReasons()) : undefined);

  // The table keeps the last position that could be answered; its figures go at once.
  const [laid, lay] = useState<{ position: Position; advice?: Advice }>({ position: BARE_TABLE });
  if (advice && asked && advice !== laid.advice) lay({ position: asked, advice });
  const { position } = laid;
  const moves = laid.advice?.moves ?? [];
  const dice = position.dice ?? [];
  const rules = useRules(position.preset.toLowerCase(), position.rules);
  const { lifted, toggle, lift, showKeys } = useLifting(position, dice.length);
  const faces = position.scores.map((_, place) => ({ name: nameAt(place), crest: place }));
  const table = tableAt(position, moves, rules ?? { target: Infinity, opening: 0 }, faces);

  // Only an answered position gets an address, so that Back passes over the refused ones.
  const answered = Boolean(advice);
  useEffect(() => {
    if (!question.byHand) return;
    if (problem) document.getElementById("problem")?.scrollIntoView({ block: "nearest" });
    if (!answered) return;
    navigate(`practice${question.query}`);
    document.getElementById("answer")?.focus();
  }, [answered, problem, question]);

  // It goes where the visitor is looking: by the form's button, or after a link under the table.
  const refusal = problem && <ErrorNote id="problem">{problem}</ErrorNote>;
  return (
    <DieKinds value={LOADED}>
      <Study
        title={words.title}
        subtitle={words.subtitle}
        table={
          <FarkleTable
            fill
            state={table}
            viewer={MOVER}
            diceCount={position.dice_left ?? rules?.dice}
            lifted={lifted}
            showKeys={showKeys}
            onPick={moves.length ? toggle : undefined}
          />
        }
        controls={
          advice ? (
            <Answer {...{ position, advice, table, lifted }} />
          ) : (
            refusal && !question.byHand && <Parchment className="coach answer">{refusal}</Parchment>
          )
        }
      >
        <PositionForm
          draft={draft}
          refusal={question.byHand && refusal}
          onChange={setDraft}
          onAsk={ask}
        />
        {advice && moves.length > 0 && <Moves {...{ position, advice, lifted }} onLift={lift} />}
        {advice && (
          <Parchment title={words.link}>
            <CopyLink label={words.link} link={address(`practice${question.query}`).href} />
          </Parchment>
        )}
        {!loadoutsIn(draft) && <BankCard game={draft} solved={laid.advice?.exact} />}
      </Study>
    </DieKinds>
  );
}
