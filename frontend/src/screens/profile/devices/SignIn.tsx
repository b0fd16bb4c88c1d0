import { useEffect, useState } from "react";
import { notify } from "@/kit/ui/notify";
import { session } from "@/kit/server/connection";
import { explain } from "@/kit/server/refusals";
import { FailureNote, useAttempt } from "@/kit/server/useAttempt";
import { randomHex } from "@/kit/browser/random";
import { t } from "@/kit/i18n";
import { postJson } from "@/kit/net/http";
import { player } from "@/kit/net/identity";
import type { CodeAnswer, Me } from "@/protocol";
import { keepEarlierGames } from "@/features/history/earlierGames";
import { bringGames, LATEST_GAMES } from "@/features/player/myGames";
import { Button, Dialog, isolate, Tick, useTapGuard } from "@/kit/ui";
import { KeeperWarning } from "../KeeperWarning";
import { known } from "@/features/player/known";
import { yieldSettings } from "@/features/player/sync/settings";
import { inOurWords, profileWords } from "@/features/player/words";

interface SignInProps {
  code: string;
  /** Who this browser is so far. */
  me: Me;
  onClose(): void;
}

function askAbout(code: string, id?: string): Promise<CodeAnswer> {
  return postJson<CodeAnswer>("api/v1/sign-in", { code, id }).catch(inOurWords);
}

/** Opening a link spends nothing: a chat app may open it first, or it may be someone else's. */
export function SignIn({ code, me, onClose }: SignInProps) {
  const words = profileWords().signIn;
  const [maker, setMaker] = useState<CodeAnswer>();
  const [refusal, setRefusal] = useState<string>();
  useEffect(() => {
    askAbout(code).then(setMaker, (error) => setRefusal(explain(error)));
  }, [code]);

  const isNew = maker && maker.player !== me.player;
  return (
    <Dialog title={words.title} onClose={onClose}>
      <div className="stack">
        <p role={refusal ? "alert" : "status"} className={refusal ? "field-error" : undefined}>
          {refusal ??
            (!maker ? profileWords().loading : isNew ? words.ask(nameOf(maker)) : words.already)}
        </p>
        {isNew && <Choice code={code} me={me} maker={maker} onClose={onClose} />}
      </div>
    </Dialog>
  );
}

function nameOf({ name }: CodeAnswer | Me): string {
  return name ? isolate(name) : profileWords().signIn.nameless;
}

function Choice({ code, me, maker, onClose }: SignInProps & { maker: CodeAnswer }) {
  const words = profileWords().signIn;
  const [id] = useState(() => randomHex(16));
  const games = Math.min(me.played, LATEST_GAMES);
  const [bring, setBring] = useState(me.name.toLowerCase() === maker.name.toLowerCase());
  const { attempt, failure } = useAttempt();
  const guard = useTapGuard("choice");

  async function signIn() {
    const { token } = await askAbout(code, id);
    if (bring && games) await bringGames(token!).catch(inOurWords);
    if (!bring) keepEarlierGames([]);
    player.replace(token!);
    player.keepLastRoom("");
    yieldSettings();
    onClose();
    known.set(undefined);
    session.restart();
    notify({ kind: "offer", text: words.done(nameOf(maker)) });
  }

  return (
    <>
      {(me.has_profile || me.clubs.length > 0 || me.tables.length > 0) && (
        <p>{words.replaces(nameOf(me))}</p>
      )}
      <KeeperWarning me={me} />
      {games > 0 && <Tick label={words.bring(games)} ticked={bring} onTick={setBring} />}
      <FailureNote failure={failure} />
      <div className="button-row" {...guard}>
        <Button onClick={onClose}>{t.app.cancel}</Button>
        <Button variant="brass" icon="key" onClick={() => attempt(signIn)}>
          {words.deed}
        </Button>
      </div>
    </>
  );
}
