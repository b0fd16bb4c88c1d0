import { useEffect, useMemo, useState } from "react";
import { ClosedDoor } from "@/features/facade/ClosedDoor";
import { stayAwake } from "@/kit/browser/wakeLock";
import { t } from "@/kit/i18n";
import { PageLink } from "@/kit/navigation/PageLink";
import { useTitle } from "@/kit/navigation/useTitle";
import { Refused } from "@/kit/net/link";
import { session } from "@/kit/server/connection";
import { explain } from "@/kit/server/refusals";
import { FailureNote, useAttempt } from "@/kit/server/useAttempt";
import { Button, Icon, IconButton, isolate, Words } from "@/kit/ui";
import { ReviewLink } from "../../Afterwards";
import { Mark } from "../away/Mark";
import { sendWhatWaits } from "../away/ready";
import { useReloadWarning } from "../away/useReloadWarning";
import { keptGames, useKept, type KeptGame } from "../book/kept";
import { ScoreBook } from "../ScoreBook";
import { FileButtons } from "../sheet/FileButtons";
import { awayWords } from "../words";
import { AloneMenu } from "./AloneMenu";
import { writtenAlone } from "./games";
import { countInsteadOfTable, waitsForTable } from "./handIn";
import { linkToGame } from "./link";

/** /pad/{game}: a game that is scored on this device only. */
export function GameAlone({ id }: { id: string }) {
  const kept = useKept(keptGames)[id];
  useEffect(() => session.visit(), []);
  useTitle(t.variants.keepScore);
  if (kept) return <Scoring id={id} kept={kept} />;
  return <ClosedDoor title={t.app.door.noPage} why={awayWords().notHere} />;
}

function Scoring({ id, kept }: { id: string; kept: KeptGame }) {
  const link = useMemo(() => linkToGame(id), [id]);
  const { state } = writtenAlone(id, kept);
  const [menuOpen, setMenuOpen] = useState(false);
  const { finished, receipt } = kept;
  useEffect(() => (finished ? sendWhatWaits() : stayAwake()), [finished]);
  useReloadWarning(!receipt);
  return (
    <>
      <ScoreBook
        link={link}
        state={state}
        alone
        mark={!receipt && <Mark quiet text={awayWords().onlyHere} />}
        menu={<IconButton icon="menu" label={t.app.menu.title} onClick={() => setMenuOpen(true)} />}
        finished={
          <>
            <FileButtons link={link} state={state} />
            {receipt && <ReviewLink game={kept.newId ?? id} />}
            <PageLink to="" className="button">
              <Icon name="door" />
              <span>{t.app.frontDoor}</span>
            </PageLink>
            <p role="status" className="pad-fate">
              <Words>{fateOf(kept)}</Words>
            </p>
            {waitsForTable(kept) && <CountIt id={id} kept={kept} />}
          </>
        }
      />
      {menuOpen && <AloneMenu link={link} state={state} onClose={() => setMenuOpen(false)} />}
    </>
  );
}

function CountIt({ id, kept }: { id: string; kept: KeptGame }) {
  const { attempt, busy, failure } = useAttempt();
  const count = () => attempt(() => countInsteadOfTable(id, kept));
  return (
    <>
      <Button variant="brass" aria-disabled={busy} onClick={count}>
        {awayWords().fate.countIt}
      </Button>
      <FailureNote failure={failure} />
    </>
  );
}

function fateOf(kept: KeptGame): string {
  const { receipt, refusal, club } = kept;
  const words = awayWords().fate;
  const why = (code: string) => explain(new Refused(code, ""));
  if (waitsForTable(kept)) return words.atTable;
  if (!receipt) return refusal ? `${words.refused} ${why(refusal)}` : words.waits;
  if (receipt.ended_otherwise) return words.endedAtTable;
  if (receipt.club_refusal) return `${words.notInClub} ${why(receipt.club_refusal)}`;
  return club ? words.inClub(isolate(club.name)) : words.kept;
}
