import { useEffect } from "react";
import { Study } from "@/features/backRoom/Study";
import { KnockList } from "@/features/innkeeper/KnockList";
import { askAsInnkeeper, stepDown, useRole } from "@/features/innkeeper/role";
import { useKnocks } from "@/features/innkeeper/useKnocks";
import { innkeeperWords } from "@/features/innkeeper/words";
import { t } from "@/kit/i18n";
import { useAnswer } from "@/kit/net/useRead";
import { session } from "@/kit/server/connection";
import { FailureNote, useAttempt } from "@/kit/server/useAttempt";
import { Button, ErrorNote, Parchment } from "@/kit/ui";
import type { Ledger } from "@/protocol";
import { Clubs } from "./Clubs";
import { Tables } from "./Tables";
import "./innkeeper.css";

export default function InnkeeperPage() {
  const words = innkeeperWords();
  const role = useRole();
  useEffect(() => session.visit(), []);
  return (
    <Study title={t.app.door.innkeeper}>
      {role === "innkeeper" && <Desk />}
      {(role === "guest" || role === "bad link") && (
        <Parchment nailed title={words.hostOnly} className="stack centred">
          {role === "bad link" && <ErrorNote>{words.badLink}</ErrorNote>}
          <p>{words.how}</p>
          <code translate="no">farkle innkeeper</code>
        </Parchment>
      )}
    </Study>
  );
}

const readLedger = () => askAsInnkeeper<Ledger>("GET", "/ledger");

function Desk() {
  const words = innkeeperWords();
  const { knocks, refresh } = useKnocks();
  const ledger = useAnswer(["ledger"], readLedger, { onReturn: true }).answer;
  const { attempt, failure } = useAttempt();
  return (
    <div className="study-columns">
      <Parchment nailed title={words.knocks.title}>
        {knocks && <KnockList knocks={knocks} refresh={refresh} />}
      </Parchment>
      <div className="stack">
        {ledger && <Clubs clubs={ledger.clubs} />}
        {ledger && <Tables tables={ledger.tables} />}
        <Parchment className="stack centred">
          <p className="small-print">{words.yours}</p>
          <Button variant="quiet" onClick={() => attempt(stepDown)}>
            {words.stepDown}
          </Button>
          <FailureNote failure={failure} />
        </Parchment>
      </div>
    </div>
  );
}
