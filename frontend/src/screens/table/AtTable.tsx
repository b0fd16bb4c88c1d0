import { Suspense, useCallback, useEffect, useState } from "react";
import { lazyPart } from "@/kit/ui/lazyPart";
import { stayAwake } from "@/kit/browser/wakeLock";
import { KeyOffer } from "@/features/comingBack";
import { BackToClub, ClubAtTheEnd } from "./TablesClub";
import { Chat } from "./chat/Chat";
import { useTalk } from "./chat/talk";
import { ChangeGame, Menu } from "./menu/Menu";
import { Guests } from "./people/Guests";
import { Offers } from "./people/Offers";
import { useOtherTabNotice } from "./tabs";
import { OfferWager, WagerNotice } from "./wager/lazily";
import { t } from "@/kit/i18n";
import type { TableProps } from "@/kit/net/link";
import { Invite } from "@/features/invite/Invite";
import { Lobby } from "./lobby/Lobby";
import { player } from "@/kit/net/identity";
import { isSeated, isSlow } from "@/kit/net/state";
import { IconButton, Parchment } from "@/kit/ui";
import { sendAndShowRefusal } from "@/kit/server/connection";
import { GameView, kindOf } from "@/games";

const TournamentTable = lazyPart(() => import("./tournament/TournamentTable"));
const StakeGame = lazyPart(() => import("./stake/StakeGame"));
const SlowGame = lazyPart(() => import("./slow/SlowGame"));

/** The lobby or the game, and the company around them. */
export function AtTable({ link, state }: TableProps) {
  const [open, setOpen] = useState<"menu" | "chat">();
  const close = () => setOpen(undefined);
  const openMenu = useCallback(() => setOpen("menu"), []);
  const openChat = useCallback(() => setOpen("chat"), []);
  const talk = useTalk(link, open === "chat", openChat);
  const seated = isSeated(state, link.me);
  const inGame = state.phase !== "lobby" && state.phase !== "finished";
  const slow = isSlow(state);

  useEffect(() => (inGame && !slow ? stayAwake() : undefined), [inGame, slow]);
  useEffect(() => {
    if (seated) player.keepLastRoom(link.room);
    if (player.removedFrom() === link.room) player.keepRemovedFrom("");
  }, [seated, link.room]);
  const kind = kindOf(state);
  const screen = state.phase === "lobby" ? "lobby" : `${state.kind} ${state.game}`;
  useEffect(() => void window.scrollTo(0, 0), [screen]);
  useOtherTabNotice(link);

  const menu = (
    <>
      <IconButton
        icon="chat"
        label={talk.unread ? t.app.chat.unread(talk.unread) : t.app.chat.title}
        badge={talk.unread}
        aria-expanded={open === "chat"}
        onClick={() => setOpen(open === "chat" ? undefined : "chat")}
      />
      <IconButton icon="menu" label={t.app.menu.title} onClick={openMenu} />
    </>
  );
  const chat = open === "chat" && <Chat link={link} state={state} talk={talk} onClose={close} />;
  const extras = (
    <>
      {chat}
      {state.phase !== "finished" && <WagerNotice link={link} state={state} />}
      <Offers link={link} state={state} openMenu={openMenu} />
      <Suspense>{slow && <SlowGame link={link} state={state} said={talk.lines} />}</Suspense>
      <Guests state={state} me={link.me} />
    </>
  );
  const changeGame = <ChangeGame me={link.me} state={state} act={sendAndShowRefusal} />;

  return (
    <>
      {state.fixture ? (
        <TournamentTable {...{ link, state, menu, extras }} fixture={state.fixture} />
      ) : state.phase === "lobby" ? (
        <Lobby
          link={link}
          state={state}
          menu={menu}
          extras={
            <>
              {extras}
              <BackToClub state={state} />
            </>
          }
        />
      ) : state.stake && seated ? (
        <StakeGame link={link} state={state} stake={state.stake} menu={menu} extras={extras} />
      ) : (
        <GameView
          link={link}
          state={state}
          menu={menu}
          extras={
            <>
              {extras}
              {/* Without a lobby, what a lobby offers stands beside the game. */}
              {!kind.lobby && state.players.length < 2 && (
                <Parchment title={t.app.invite.title}>
                  <Invite room={link.room} />
                </Parchment>
              )}
              {kind.isUnplayed?.(state) && changeGame}
            </>
          }
          coach={kind.coachFor?.(link)}
          finished={
            <>
              {kind.Afterwards && <kind.Afterwards link={link} state={state} />}
              {changeGame}
              <OfferWager link={link} state={state} />
              <WagerNotice link={link} state={state} />
              <ClubAtTheEnd state={state} me={link.me} />
              {seated && <KeyOffer brief />}
            </>
          }
        />
      )}
      {open === "menu" && <Menu link={link} state={state} onClose={close} />}
    </>
  );
}
