import { useEffect, useMemo, useState } from "react";
import { useTitle } from "@/kit/navigation/useTitle";
import { linkTo, session, useView } from "@/kit/server/connection";
import { explain } from "@/kit/server/refusals";
import { Waiting } from "@/kit/ui/Waiting";
import { stayAwake } from "@/kit/browser/wakeLock";
import { ClosedDoor } from "@/features/facade/ClosedDoor";
import { RulesNote } from "@/features/houseRules/RulesNote";
import { t } from "@/kit/i18n";
import type { TableProps } from "@/kit/net/link";
import { useGuestAddress } from "@/features/invite/guestAddress";
import { Invite } from "@/features/invite/Invite";
import { LobbyTable } from "../lobby/LobbyTable";
import { Parchment } from "@/kit/ui";
import { GameView, kindOf } from "@/games";
import { useTalk } from "../chat/talk";
import { isOnlyDisconnected } from "../watching";
import "./bigScreen.css";

/** Nobody can tap a television, so one that is refused asks again until it is let in. */
const RETRY_MS = 5000;

/** For a television: it watches without a name, and shows the way in. */
export default function BigScreen({ room }: { room: string }) {
  const { me, state, absence } = useView();
  const link = useMemo(() => linkTo(room, me), [room, me]);
  const [refusal, setRefusal] = useState<{ error: unknown }>();
  useEffect(() => session.visit(room), [room]);
  useEffect(() => stayAwake(), []);
  useEffect(() => {
    if (!isOnlyDisconnected(absence)) return;
    const ask = () =>
      session.request({ type: "watch", room }).then(
        () => setRefusal(undefined),
        (error) => setRefusal({ error }),
      );
    const timer = setTimeout(ask, refusal ? RETRY_MS : 0);
    return () => clearTimeout(timer);
  }, [absence, room, refusal]);
  useTitle(`${t.app.lobby.table} ${room}`);
  useTalk(link, false);

  if (!state) {
    const words = t.app.door;
    if (absence === "gone" || absence === "closed") {
      return <ClosedDoor title={words.noTable} why={words.absence[absence]} />;
    }
    const why =
      absence === "removed" || absence === "left"
        ? words.absence[absence]
        : refusal && explain(refusal.error);
    return why ? <ClosedDoor title={words.noEntry} why={why} /> : <Waiting />;
  }
  if (state.phase === "lobby") return <BigLobby link={link} state={state} />;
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
    <GameView
      bigScreen
      coach={kindOf(state).coachFor?.(link, { bigScreen: true })}
      {...{ link, state, extras }}
    />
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

function BigLobby({ link, state }: TableProps) {
  const { BigPanels } = kindOf(state).lobby!;
  return (
    <main className="big-lobby">
      {BigPanels && <BigPanels link={link} state={state} />}
      <LobbyTable state={state} />
      <div className="stack big-way-in">
        <h1>{t.app.tavern}</h1>
        <WayIn link={link} state={state} />
      </div>
    </main>
  );
}
