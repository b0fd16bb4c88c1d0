import { useEffect, useEffectEvent, useState } from "react";
import { KeeperWarning } from "@/features/player/KeeperWarning";
import { useMe } from "@/features/player/me";
import { LATEST_GAMES } from "@/features/player/myGames";
import { dropSignInOffer, type SignInOffer } from "@/features/player/signInOffer";
import { profileWords } from "@/features/player/words";
import { randomHex } from "@/kit/browser/random";
import { t } from "@/kit/i18n";
import { explain } from "@/kit/server/refusals";
import { FailureNote, useAttempt } from "@/kit/server/useAttempt";
import { Button, Dialog, isolate, Tick, useTapGuard } from "@/kit/ui";
import type { CodeAnswer, Me } from "@/protocol";
import { knocked } from "./question";
import { presentSecret, signIn } from "./signingIn";

/** Asks before using the code: a chat app may open a link first, or it may be someone else's. */
export default function SignIn({ offer }: { offer: SignInOffer }) {
  const words = profileWords().signIn;
  const me = useMe();
  const [owner, setOwner] = useState<CodeAnswer>();
  const [refusal, setRefusal] = useState<string>();
  useEffect(() => {
    presentSecret(offer.secret).then(setOwner, (error) => setRefusal(explain(error)));
  }, [offer]);

  function close() {
    if (offer.by === "innkeeper") knocked.set(false);
    dropSignInOffer();
  }

  const isNew = me && owner && owner.player !== me.player;
  const news = isNew ? words.ask(nameOf(owner)) : words.already;
  return (
    <Dialog title={t.app.door.isThatYou} onClose={close}>
      <div className="stack">
        <p role={refusal ? "alert" : "status"} className={refusal ? "field-error" : undefined}>
          {refusal ?? (me && owner ? news : profileWords().loading)}
        </p>
        {isNew && <Choice offer={offer} me={me} owner={owner} onClose={close} />}
      </div>
    </Dialog>
  );
}

function nameOf({ name }: CodeAnswer | Me): string {
  return name ? isolate(name) : profileWords().signIn.nameless;
}

interface ChoiceProps {
  offer: SignInOffer;
  /** Who this browser is so far. */
  me: Me;
  owner: CodeAnswer;
  onClose(): void;
}

function Choice({ offer, me, owner, onClose }: ChoiceProps) {
  const words = profileWords().signIn;
  const [id] = useState(() => randomHex(16));
  const games = Math.min(me.played, LATEST_GAMES);
  const [bring, setBring] = useState(me.name.toLowerCase() === owner.name.toLowerCase());
  const { attempt, failure } = useAttempt();
  const guard = useTapGuard("choice");
  const goOn = () => attempt(() => signIn(offer.secret, id, bring));

  const seated = me.tables.some(({ watching }) => !watching);
  const loses = me.has_profile || seated || me.clubs.some(({ keeper }) => keeper);
  const goOnIfSure = useEffectEvent(() => {
    if (offer.by !== "link" && !loses) void goOn();
  });
  useEffect(() => goOnIfSure(), []);

  return (
    <>
      {(loses || me.clubs.length > 0) && <p>{words.replaces(nameOf(me))}</p>}
      <KeeperWarning me={me} />
      {games > 0 && <Tick label={words.bring(games)} ticked={bring} onTick={setBring} />}
      <FailureNote failure={failure} />
      <div className="button-row" {...guard}>
        <Button onClick={onClose}>{t.app.cancel}</Button>
        <Button variant="brass" icon="key" onClick={goOn}>
          {words.deed}
        </Button>
      </div>
    </>
  );
}
