import type { Game } from "@/features/houseRules/game";
import { LanguageSwitch } from "@/kit/i18n/language";
import { send } from "@/kit/server/connection";
import { FailureNote, useAttempt } from "@/kit/server/useAttempt";
import { TableTitle } from "@/kit/ui/TableCode";
import { BackToClub } from "../TablesClub";
import { RulesNote } from "@/features/houseRules/RulesNote";
import { useRules } from "@/features/houseRules/useRules";
import { t } from "@/kit/i18n";
import type { Command, ControlProps, TableProps } from "@/kit/net/link";
import { BotPace } from "@/features/bots/BotPace";
import { Invite } from "@/features/invite/Invite";
import { gameName } from "@/features/houseRules/houseRules";
import { RuleChanges } from "@/features/houseRules/RuleChanges";
import { Newcomers } from "../seats/Newcomers";
import { TableSettings } from "../TableSettings";
import { inPlay, seatsOf, isForOneGame, isPlayingForCoins } from "@/kit/net/state";
import type { State } from "@/protocol";
import { Button, Dialog } from "@/kit/ui";
import { kindOf } from "@/games";
import { Leaving } from "./Leaving";
import { canSeatMore } from "../people/chairs";
import { People } from "../people/People";
import { joinAsSomeoneElse } from "../tabs";
import { useConfirmedRemoval } from "./useConfirmedRemoval";
import "./menu.css";

export function Menu({ link, state, onClose }: TableProps & { onClose(): void }) {
  const { me, room } = link;
  const { attempt, failure } = useAttempt();
  const words = t.app.menu;
  const kind = kindOf(state);
  const takesChanges = !isForOneGame(state);
  const { sendOrAsk, asking } = useConfirmedRemoval(state);
  const control = { me, state, act: (command: Command) => void attempt(() => sendOrAsk(command)) };
  const closing = {
    ...control,
    act: (command: Command) => void attempt(() => send(command).then(onClose)),
  };
  const seatsLatecomer =
    takesChanges && state.host === me && canSeatMore(state) && kind.takesLatecomers(state);

  return (
    <Dialog wide title={<TableTitle room={room} />} onClose={onClose}>
      <div className="menu-failure">
        <FailureNote failure={failure} />
      </div>
      <div className="menu">
        <div className="stack">
          <HostButtons {...closing} />
          <BotPace {...control} />
          {(takesChanges || (state.fixture && state.real_dice)) && (
            <>
              <h3 className="ruled-heading">{t.app.people.players}</h3>
              <People chairs={takesChanges} {...control} />
            </>
          )}
          {seatsLatecomer && <Newcomers isHost late seats={seatsOf(state).length} />}
          <h3 className="ruled-heading">{headingOf(state)}</h3>
          {/* A regular's rules are nobody's changes, and their budget only makes room for the dice. */}
          {kind.takesHouseRules && !state.stake && !state.daily && <HouseRules game={state} />}
          <RulesNote game={state} />
          {takesChanges && <TableSettings {...control} />}
          {kind.SmallPrint && <kind.SmallPrint link={link} state={state} />}
        </div>
        <div className="stack">
          {takesChanges && (
            <>
              <h3 className="ruled-heading">{t.app.invite.title}</h3>
              <Invite room={room} />
            </>
          )}
          <div className="menu-row">
            {takesChanges && (
              <Button icon="people" onClick={() => joinAsSomeoneElse(room)}>
                {words.someoneElse}
              </Button>
            )}
            <LanguageSwitch />
          </div>
          {!state.stake && <h3 className="ruled-heading">{t.app.frontDoor}</h3>}
          <BackToClub state={state} />
          <Leaving me={me} state={state} />
        </div>
      </div>
      {asking}
    </Dialog>
  );
}

function headingOf(state: State): string {
  if (state.daily) return t.app.door.daily;
  return state.stake ? t.app.door.regulars : gameName(state);
}

function HouseRules({ game }: { game: Game }) {
  return <RuleChanges changes={game.rules} book={useRules(game.preset)} />;
}

function HostButtons({ me, state, act }: ControlProps) {
  const words = t.app.menu;
  if (state.host !== me) return null;
  if (!inPlay(state)) return <ChangeGame {...{ me, state, act }} />;
  const paused = state.paused ?? false;
  return (
    <div className="button-row">
      {!isPlayingForCoins(state) && (
        <Button
          icon={paused ? "play" : "pause"}
          onClick={() => act({ type: "pause", paused: !paused })}
        >
          {paused ? words.resume : words.pause}
        </Button>
      )}
      {state.countdown?.reason === "away" && (
        <Button icon="hourglass" onClick={() => act({ type: "skip" })}>
          {words.skip}
        </Button>
      )}
    </div>
  );
}

/** Takes the whole table back to the lobby. */
export function ChangeGame({ me, state, act }: ControlProps) {
  const game = kindOf(state).nextGame(state);
  if (state.host !== me || !game || isForOneGame(state)) return null;
  return (
    <Button icon="scroll" onClick={() => act({ type: "configure", ...game })}>
      {t.app.menu.changeGame}
    </Button>
  );
}
