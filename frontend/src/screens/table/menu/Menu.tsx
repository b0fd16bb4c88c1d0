import { LanguageSwitch } from "@/kit/i18n/language";
import { send } from "@/kit/server/connection";
import { FailureNote, useAttempt } from "@/kit/server/useAttempt";
import { TableTitle } from "@/kit/ui/TableCode";
import { BackToClub } from "../TablesClub";
import { RulesNote, useRules } from "@/games";
import { t } from "@/kit/i18n";
import type { Command, ControlProps, TableProps } from "@/kit/net/link";
import { BotPace } from "@/features/bots/BotPace";
import { Invite } from "@/features/invite/Invite";
import { DEFAULT_GAME, gameName } from "@/features/houseRules/houseRules";
import { RuleChanges } from "@/games/farkle/rules/RuleChanges";
import { Newcomers } from "../seats/Newcomers";
import { Seal, TableSettings } from "../TableSettings";
import type { FarkleState } from "@/protocol";
import { hasChairLeft, inPlay, isFarkle, isTooLate, seatsOf } from "@/kit/net/state";
import { Button, Dialog } from "@/kit/ui";
import { Leaving } from "./Leaving";
import { People } from "../people/People";
import { joinAsSomeoneElse } from "../tabs";
import "./menu.css";

export function Menu({ link, state, onClose }: TableProps & { onClose(): void }) {
  const { me, room } = link;
  const { attempt, failure } = useAttempt();
  const words = t.app.menu;
  const takesChanges = !state.stake;
  const control = { me, state, act: (command: Command) => void attempt(() => send(command)) };
  const closing = {
    ...control,
    act: (command: Command) => void attempt(() => send(command).then(onClose)),
  };
  const seatsLatecomer =
    takesChanges &&
    state.host === me &&
    isFarkle(state) &&
    inPlay(state) &&
    hasChairLeft(state) &&
    !isTooLate(state);

  return (
    <Dialog wide title={<TableTitle room={room} />} onClose={onClose}>
      <div className="menu-failure">
        <FailureNote failure={failure} />
      </div>
      <div className="menu">
        <div className="stack">
          <HostButtons {...closing} />
          <BotPace {...control} />
          {takesChanges && (
            <>
              <h3 className="ruled-heading">{t.app.people.players}</h3>
              <People chairs {...control} />
            </>
          )}
          {seatsLatecomer && <Newcomers isHost late seats={seatsOf(state).length} />}
          <h3 className="ruled-heading">{gameName(state)}</h3>
          {isFarkle(state) && <HouseRules state={state} />}
          <RulesNote game={state} />
          {takesChanges && <TableSettings {...control} />}
          {isFarkle(state) && <Seal hash={state.seed_hash} />}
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
          <h3 className="ruled-heading">{state.stake ? t.app.door.regulars : t.app.frontDoor}</h3>
          <BackToClub state={state} />
          <Leaving me={me} state={state} />
        </div>
      </div>
    </Dialog>
  );
}

function HouseRules({ state }: { state: FarkleState }) {
  return <RuleChanges changes={state.rules} book={useRules(state.preset)} />;
}

function HostButtons({ me, state, act }: ControlProps) {
  const words = t.app.menu;
  if (state.host !== me) return null;
  if (!isFarkle(state) || !inPlay(state)) return <ChangeGame {...{ me, state, act }} />;
  const paused = state.paused ?? false;
  return (
    <div className="button-row">
      <Button
        icon={paused ? "play" : "pause"}
        onClick={() => act({ type: "pause", paused: !paused })}
      >
        {paused ? words.resume : words.pause}
      </Button>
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
  const possible = isFarkle(state) ? state.phase === "finished" : !state.quick;
  if (state.host !== me || !possible || state.stake) return null;
  const game = isFarkle(state) ? { preset: state.preset, rules: state.rules } : DEFAULT_GAME;
  return (
    <Button icon="scroll" onClick={() => act({ type: "configure", ...game })}>
      {t.app.menu.changeGame}
    </Button>
  );
}
