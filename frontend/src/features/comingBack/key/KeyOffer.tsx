import { useState } from "react";
import { t } from "@/kit/i18n";
import { playerStorage } from "@/kit/net/identity";
import { FailureNote, useAttempt } from "@/kit/server/useAttempt";
import { Button, Parchment } from "@/kit/ui";
import type { Me } from "@/protocol";
import { comingBackWords } from "../words";
import { useNewKey } from "./useNewKey";

/** With `brief`, only a button. */
export default function KeyOffer({ me, brief }: { me: Me; brief?: boolean }) {
  const words = comingBackWords().key;
  const { make, dialog } = useNewKey();
  const { attempt, failure } = useAttempt();
  const [declinedBy, setDeclinedBy] = useState(() => playerStorage().read("no-key-for", ""));
  const isKeeper = me.clubs.some(({ keeper }) => keeper);
  const shown = !me.has_key && (isKeeper || declinedBy !== me.player);

  function decline() {
    playerStorage().write("no-key-for", me.player);
    setDeclinedBy(me.player);
  }

  const button = (
    <>
      <Button icon="key" onClick={() => attempt(make)}>
        {brief ? words.getBrief : words.get}
      </Button>
      <FailureNote failure={failure} />
    </>
  );
  const sheet = (
    <Parchment className="stack" aria-label={words.title}>
      <p className="small-print">{isKeeper ? words.whyKeeper : words.why}</p>
      {button}
      {!isKeeper && (
        <Button variant="quiet" onClick={decline}>
          {t.app.people.notNow}
        </Button>
      )}
    </Parchment>
  );
  return (
    <>
      {shown && (brief ? button : sheet)}
      {dialog}
    </>
  );
}
