import { useEffect, useMemo, useState, type CSSProperties } from "react";
import { useTitle } from "@/kit/navigation/useTitle";
import { linkTo, session, useView } from "@/kit/server/connection";
import { explain } from "@/kit/server/refusals";
import { Waiting } from "@/kit/ui/Waiting";
import { stayAwake } from "@/kit/browser/wakeLock";
import { coachFor } from "@/games/farkle/coach";
import { ClosedDoor } from "@/features/facade/ClosedDoor";
import { GameView, RulesNote, ScoringCard, useRulebook, useRules } from "@/games";
import { t } from "@/kit/i18n";
import type { TableProps } from "@/kit/net/link";
import { Loadouts } from "@/games/farkle/loadout/lazily";
import { useGuestAddress } from "@/features/invite/guestAddress";
import { Invite } from "@/features/invite/Invite";
import { LobbyTable } from "../lobby/LobbyTable";
import { hasHouseRules } from "@/features/houseRules/houseRules";
import { RuleChanges } from "@/games/farkle/rules/RuleChanges";
import type { FarkleState } from "@/protocol";
import { isFarkle } from "@/kit/net/state";
import { Name, Parchment } from "@/kit/ui";
import { useTalk } from "../chat/talk";
import { isLapse } from "../watching";
import "./bigScreen.css";

/** For a television: it watches without a name, and shows the way in. */
export default function BigScreen({ room }: { room: string }) {
  const { me, state, absence } = useView();
  const link = useMemo(() => linkTo(room, me), [room, me]);
  const [refusal, setRefusal] = useState<string>();
  useEffect(() => session.visit(room), [room]);
  useEffect(() => stayAwake(), []);
  useEffect(() => {
    if (!isLapse(absence)) return;
    session.request({ type: "watch", room }).catch((error) => setRefusal(explain(error)));
  }, [absence, room]);
  useTitle(`${t.app.lobby.table} ${room}`);
  useTalk(link, false);

  if (!state) {
    const words = t.app.door;
    if (absence === "gone" || absence === "closed") {
      return <ClosedDoor title={words.noTable} why={words.absence[absence]} />;
    }
    const why = absence === "removed" || absence === "left" ? words.absence[absence] : refusal;
    return why ? <ClosedDoor title={words.noEntry} why={why} /> : <Waiting />;
  }
  if (isFarkle(state) && state.phase === "lobby") return <BigLobby link={link} state={state} />;
  const extras = (
    <>
      <WayIn link={link} state={state} />
      {state.rules_note && (
        <Parchment className="big-note">
          <RulesNote game={state} />
        </Parchment>
      )}
    </>
  );
  return (
    <GameView bigScreen coach={coachFor(link, { bigScreen: true })} {...{ link, state, extras }} />
  );
}

function WayIn({ link, state }: TableProps) {
  const { reachable } = useGuestAddress();
  return state.locked ? (
    <Parchment nailed title={t.app.door.standing.locked} />
  ) : (
    <Parchment nailed title={reachable ? t.app.invite.scan : t.app.invite.title}>
      <Invite room={link.room} bigScreen />
    </Parchment>
  );
}

function BigLobby({ link, state }: TableProps<FarkleState>) {
  return (
    <main className="big-lobby">
      {hasHouseRules(state) && <BigRules state={state} />}
      {Boolean(state.dice_budget) && (
        <div className="big-loadouts" style={{ "--seats": state.players.length } as CSSProperties}>
          <Loadouts bigScreen link={link} state={state} />
        </div>
      )}
      <LobbyTable state={state} rules={useRules(state.preset, state.rules)} />
      <div className="stack big-way-in">
        <h1>{t.app.tavern}</h1>
        <WayIn link={link} state={state} />
      </div>
    </main>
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
      style={{ "--rules": length } as CSSProperties}
    >
      <RuleChanges changes={changes} />
      {card && <ScoringCard card={card} />}
      <RulesNote game={state} />
    </Parchment>
  );
}
