import { Suspense } from "react";
import { useStore } from "@/kit/browser/signal";
import { lazyPart } from "@/kit/ui/lazyPart";
import { useKnownMe } from "@/features/player/me";
import { signInOffer } from "@/features/player/signInOffer";
import { t } from "@/kit/i18n";
import { Button } from "@/kit/ui";
import { askIsThatYou, knocked, isThatYouDialog } from "./question";

const IsThatYou = lazyPart(() => import("./IsThatYou"));
const SignIn = lazyPart(() => import("./SignIn"));
const Offer = lazyPart(() => import("./key/KeyOffer"));

/** Over every screen, so that a player comes back to the one that they were on. */
export function ComingBack() {
  const asked = useStore(isThatYouDialog);
  const waiting = useStore(knocked);
  const offer = useStore(signInOffer);
  return (
    <Suspense>
      {offer ? <SignIn key={offer.secret} offer={offer} /> : (asked || waiting) && <IsThatYou />}
    </Suspense>
  );
}

export function PlayedBefore({ name, quiet }: { name: string; quiet?: boolean }) {
  return (
    <Button variant={quiet ? "quiet" : "wood"} icon="key" onClick={() => askIsThatYou(name)}>
      {t.app.door.playedBefore}
    </Button>
  );
}

/** Offers a key to someone with games or a club to lose. A club's keeper can't decline it. */
export function KeyOffer({ brief }: { brief?: boolean }) {
  const me = useKnownMe();
  const hasSomething = me && (me.has_profile || me.clubs.length > 0);
  return <Suspense>{hasSomething && <Offer key={me.player} me={me} brief={brief} />}</Suspense>;
}
