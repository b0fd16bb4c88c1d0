import { useState } from "react";
import { FailureNote, useAttempt } from "@/kit/server/useAttempt";
import { t } from "@/kit/i18n";
import { spelledOut, useGuestAddress } from "@/features/invite/guestAddress";
import { address } from "@/kit/net/address";
import { postJson } from "@/kit/net/http";
import type { TvCode } from "@/protocol";
import { Button, Dialog, Icon } from "@/kit/ui";
import { useClub } from "../club";
import { clubWords } from "@/features/clubs/words";

/** The two ways onto a television: a tab to cast, or a code to type there. */
export function OfferTv() {
  const { link } = useClub();
  const { root, remark } = useGuestAddress();
  const { attempt, failure } = useAttempt();
  const [code, setCode] = useState<string>();
  const words = clubWords().tv;

  async function makeCode() {
    setCode((await postJson<TvCode>(`api/v1/clubs/${link}/tv-codes`, {})).code);
  }
  return (
    <>
      <div className="button-row">
        <a className="button" target="_blank" href={address(`c/${link}/tv`).href}>
          <Icon name="tv" />
          <span>{t.app.invite.bigScreen}</span>
        </a>
        <Button icon="key" onClick={() => attempt(makeCode)}>
          {words.code}
        </Button>
      </div>
      <FailureNote failure={failure} />
      <p className="small-print">{words.how}</p>
      {code && (
        <Dialog title={words.code} onClose={() => setCode(undefined)}>
          <div className="stack">
            <p>{words.typeAt(spelledOut(`${root}tv`))}</p>
            <strong className="club-tv-code" translate="no" aria-hidden="true">
              {`${code.slice(0, 4)} ${code.slice(4)}`}
            </strong>
            <span className="sr-only" translate="no">
              {[...code].join(" ")}
            </span>
            <p className="small-print">{`${words.codeLasts} ${remark ?? ""}`}</p>
          </div>
        </Dialog>
      )}
    </>
  );
}
