import { useState } from "react";
import { send, tell } from "@/kit/server/connection";
import { RulesNote } from "@/features/houseRules/RulesNote";
import { useRules } from "@/features/houseRules/useRules";
import { presetName } from "@/features/houseRules/game";
import { t } from "@/kit/i18n";
import type { FarkleState } from "@/protocol";
import { Button, Name, Parchment } from "@/kit/ui";
import { CopyLink } from "@/features/invite/CopyLink";
import { useGuestAddress } from "@/features/invite/guestAddress";
import {
  familyRules,
  gameOf,
  hasChanges,
  hasHouseRules,
  orderOf,
  toQuery,
  type Game,
} from "@/features/houseRules/houseRules";
import { RuleChanges } from "@/features/houseRules/RuleChanges";
import { RulesEditor } from "../editor/RulesEditor";

export function HouseRulesNote({ state, isHost }: { state: FarkleState; isHost: boolean }) {
  const [editing, setEditing] = useState(false);
  const book = useRules(state.preset);
  const { root } = useGuestAddress();
  const family = familyRules();
  const words = t.app.rules;
  const changed = hasChanges(state) || hasHouseRules(state);
  const adopt = (game: Game) =>
    tell({ type: "configure", ...game, rules: { ...game.rules, ...orderOf(state) } });

  return (
    <Parchment nailed title={words.title} className="stack">
      {state.rules_name && (
        <h3 className="centred">
          <Name>{state.rules_name}</Name>
        </h3>
      )}
      <RuleChanges changes={state.rules} book={book} />
      <RulesNote game={state} />
      {!changed && <p className="small-print centred">{words.none(presetName(state.preset))}</p>}
      {isHost && (
        <div className="button-row">
          <Button icon="quill" onClick={() => setEditing(true)}>
            {words.edit}
          </Button>
          {family && !hasHouseRules(state) && (
            <Button icon="scroll" onClick={() => adopt(family)}>
              {family.rules_name ? words.useNamed(family.rules_name) : words.useOurs}
            </Button>
          )}
        </div>
      )}
      {changed && (
        <details className="fold">
          <summary>{words.link}</summary>
          <CopyLink label={words.link} link={root + toQuery(state)} />
        </details>
      )}
      {editing && isHost && (
        <RulesEditor
          game={gameOf(state)}
          onSave={(game) => send({ type: "configure", ...game })}
          onClose={() => setEditing(false)}
        />
      )}
    </Parchment>
  );
}
