import { hasHouseRules } from "@/features/houseRules/game";
import { RuleChanges } from "@/features/houseRules/RuleChanges";
import { RulesNote } from "@/features/houseRules/RulesNote";
import { useRulebook } from "@/features/houseRules/useRules";
import { t } from "@/kit/i18n";
import type { TableProps } from "@/kit/net/link";
import { seatsOf } from "@/kit/net/state";
import { namesOf } from "@/kit/tabletop/tale/narration";
import { Name, Parchment } from "@/kit/ui";
import { variables } from "@/kit/ui/variables";
import type { FarkleState } from "@/protocol";
import { Loadouts } from "../loadout/lazily";
import { ScoringCard } from "../rules/ScoringCard";

/** The hash that commits the server to the game's dice. */
export function Seal({ state: { seed_hash: hash } }: TableProps<FarkleState>) {
  return (
    <details className="fold small-print">
      <summary>{`${t.app.lobby.seal} · ${hash.slice(0, 8)}…`}</summary>
      <p>{t.app.lobby.sealWhy}</p>
      <code translate="no">{hash}</code>
    </details>
  );
}

/** So that the host doesn't start while someone has yet to pick their dice. */
export function StillPlain({ state }: { state: FarkleState }) {
  const seats = seatsOf(state);
  const plain = seats.filter(({ loadout }) => loadout?.every((kind) => kind === "plain"));
  if (plain.length === 0 || seats.length < 2) return null;
  const ids = plain.map(({ id }) => id);
  return <p className="lobby-plain">{t.app.lobby.stillPlain(namesOf(state, ids))}</p>;
}

export function BigPanels({ link, state }: TableProps<FarkleState>) {
  return (
    <>
      {hasHouseRules(state) && <BigRules state={state} />}
      {Boolean(state.dice_budget) && (
        <div className="big-loadouts" style={variables({ seats: state.players.length })}>
          <Loadouts bigScreen link={link} state={state} />
        </div>
      )}
    </>
  );
}

/** Nobody can tap a television, so lines of the house's own bring the whole card along. */
function BigRules({ state }: { state: FarkleState }) {
  const { lines, ...changes } = state.rules ?? {};
  const rulebook = useRulebook(state.preset, state.rules);
  const card = lines ? rulebook?.card : undefined;
  const length =
    Object.keys(changes).length + (card?.length ?? 0) / 2 + (state.rules_note?.length ?? 0) / 50;
  return (
    <Parchment
      nailed
      title={state.rules_name ? <Name>{state.rules_name}</Name> : t.app.rules.title}
      className="big-rules stack"
      style={variables({ rules: length })}
    >
      <RuleChanges changes={changes} />
      {card && <ScoringCard card={card} />}
      <RulesNote game={state} />
    </Parchment>
  );
}
