import { useState, type ReactNode } from "react";
import { hasHouseRules, type Game } from "@/features/houseRules/game";
import { send, sendAndShowRefusal } from "@/kit/server/connection";
import { RulesNote } from "@/features/houseRules/RulesNote";
import { useRules } from "@/features/houseRules/useRules";
import { t } from "@/kit/i18n";
import type { FarkleState } from "@/protocol";
import { Button, Name, Parchment } from "@/kit/ui";
import { RulesLink } from "@/features/invite/RulesLink";
import { sameName, useSavedRules } from "@/features/houseRules/savedRules";
import { gameOf, hasChanges, orderOf, UNNAMED } from "@/features/houseRules/houseRules";
import { RuleChanges } from "@/features/houseRules/RuleChanges";
import { RulesEditor } from "../editor/RulesEditor";

/** The editor offers them all. */
const MOST_OFFERED = 3;

interface NoteProps {
  state: FarkleState;
  isHost: boolean;
  beside: ReactNode;
}

export function HouseRulesNote({ state, isHost, beside }: NoteProps) {
  const [editing, setEditing] = useState(false);
  const book = useRules(state.preset);
  const others = useSavedRules().filter((each) => !(hasHouseRules(state) && sameName(each, state)));
  const words = t.app.rules;
  const changed = hasChanges(state) || hasHouseRules(state);
  const adopt = (game: Game) =>
    sendAndShowRefusal({
      type: "configure",
      ...UNNAMED,
      ...game,
      rules: { ...game.rules, ...orderOf(state) },
    });

  return (
    <>
      {changed && (
        <Parchment nailed title={words.title} className="stack">
          {state.rules_name && (
            <h3 className="centred">
              <Name>{state.rules_name}</Name>
            </h3>
          )}
          <RuleChanges changes={state.rules} book={book} />
          <RulesNote game={state} />
          {/* The host has it in the editor. */}
          {!isHost && <RulesLink game={gameOf(state)} />}
        </Parchment>
      )}
      {isHost && (
        <div className="button-row">
          {beside}
          <Button icon="quill" onClick={() => setEditing(true)}>
            {words.edit}
          </Button>
          {others.slice(0, MOST_OFFERED).map((each) => (
            <Button key={each.rules_name ?? ""} icon="scroll" onClick={() => adopt(each)}>
              {each.rules_name ? words.useNamed(each.rules_name) : words.useOurs}
            </Button>
          ))}
        </div>
      )}
      {editing && isHost && (
        <RulesEditor
          game={gameOf(state)}
          onSave={(game) => send({ type: "configure", ...game })}
          onClose={() => setEditing(false)}
        />
      )}
    </>
  );
}
