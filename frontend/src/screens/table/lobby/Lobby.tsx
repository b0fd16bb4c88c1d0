import { Suspense, useDeferredValue, useEffect, useState, type ReactNode } from "react";
import { lazyPart } from "@/kit/ui/lazyPart";
import { focusOnArrival } from "@/kit/navigation/useTitle";
import { send, showRefusal, sendAndShowRefusal } from "@/kit/server/connection";
import { useAttempt } from "@/kit/server/useAttempt";
import { TableTitle } from "@/kit/ui/TableCode";
import { People } from "../people/People";
import { t } from "@/kit/i18n";
import type { TableLink, TableProps } from "@/kit/net/link";
import { hasFreeSeat, isSeated, seatsOf } from "@/kit/net/state";
import { Button, Parchment, useTapGuard } from "@/kit/ui";
import { Invite } from "@/features/invite/Invite";
import { LobbyTable } from "./LobbyTable";
import { NoticeBoard } from "./NoticeBoard";
import { gameName } from "@/features/houseRules/houseRules";
import { kindOf } from "@/games";
import { Newcomers } from "../seats/Newcomers";
import { OfferWager } from "../wager/lazily";

const SettingsDialog = lazyPart(() => import("./SettingsDialog"));

interface LobbyProps extends TableProps {
  menu: ReactNode;
  extras: ReactNode;
}

export function Lobby({ link, state, menu, extras }: LobbyProps) {
  const { me, room } = link;
  const { seatsNeeded, Help, Preparations } = kindOf(state).lobby!;
  const [setting, setSetting] = useState(false);
  const { attempt } = useAttempt();
  const isHost = state.host === me;
  const taken = seatsOf(state).length;
  const tooFew = taken < seatsNeeded(state);
  // The tap that led here must not be followed by one that starts a game or changes it.
  const guard = useTapGuard("arrival");
  // A slow phone shows the newcomer at the table first, and the papers around it a moment later.
  const withPapers = useDeferredValue(true, false);

  const start = isHost && (
    <Button
      big
      variant="brass"
      aria-disabled={tooFew}
      aria-describedby={tooFew ? "waiting-for" : undefined}
      onClick={() => attempt(() => send({ type: "start" }).catch(showRefusal))}
    >
      {t.app.lobby.start}
    </Button>
  );
  const papers = (
    <>
      <div className="lobby-game-choice stack">
        {extras}
        <NoticeBoard state={state} isHost={isHost} />
        {Preparations && <Preparations link={link} state={state} />}
      </div>
      <div className="lobby-company stack">
        <Parchment nailed title={t.app.invite.title}>
          <Invite room={room} />
        </Parchment>
        <Parchment nailed title={t.app.people.players} className="stack">
          <People me={me} state={state} act={sendAndShowRefusal} />
          {(isHost || isSeated(state, me)) && hasFreeSeat(state) && (
            <Newcomers isHost={isHost} seats={taken} />
          )}
        </Parchment>
        <OfferWager link={link} state={state} />
        <Button icon="menu" onClick={() => setSetting(true)}>
          {t.app.lobby.settings}
        </Button>
      </div>
    </>
  );

  return (
    <main className="lobby" {...guard}>
      <header className="lobby-bar">
        <h1 tabIndex={-1} ref={focusOnArrival}>
          <TableTitle room={room} />
        </h1>
        {Help && <Help game={state} />}
        {menu}
      </header>
      <LobbyTable state={state} me={me} start={start} />
      {withPapers && papers}
      <Suspense>
        {setting && <SettingsDialog link={link} state={state} onClose={() => setSetting(false)} />}
      </Suspense>
      <Announcer link={link} />
    </main>
  );
}

/** Tells a screen reader who comes and goes, and what the host has chosen. */
function Announcer({ link }: { link: TableLink }) {
  const [news, setNews] = useState("");
  useEffect(
    () =>
      link.onUpdate(({ events, state }) => {
        const words = t.app.lobby;
        const sentences = events.flatMap((event) => {
          if (event.type === "joined" || event.type === "left")
            return words[event.type](event.name);
          if (event.type === "arranged")
            return words.arrange.order(seatsOf(state).map(({ name }) => name));
          return event.type === "configured" ? words.chosen(gameName(state)) : [];
        });
        if (sentences.length > 0) setNews(sentences.join(" "));
      }),
    [link],
  );
  return (
    <p className="sr-only" role="status">
      {news}
    </p>
  );
}
