import { useState } from "react";
import { clubWords } from "@/features/clubs/words";
import { dateOf, listOf } from "@/kit/i18n/format";
import { sendJson } from "@/kit/net/http";
import { player } from "@/kit/net/identity";
import { useAnswer, useLatest, useRead } from "@/kit/net/useRead";
import { explain } from "@/kit/server/refusals";
import { Button, isolate, Name, Words } from "@/kit/ui";
import type { PastImport, PastImports as Listed, TakenBack } from "@/protocol";
import { ActDialog } from "../ActDialog";
import { TitleWarnings } from "../AmendDialog";
import { useClub } from "../club";
import { fileWords } from "./words";
import "./files.css";

/** For keepers: the files that were brought in, each of which can be taken back. */
export function PastImports() {
  const { link, view } = useClub();
  const asking = { token: player.token(), version: view.revision };
  const { answer } = useLatest(useRead<Listed>(`api/v1/clubs/${link}/imports`, asking));
  const [going, setGoing] = useState<PastImport>();
  const words = fileWords();
  return (
    <>
      {answer && answer.imports.length > 0 && (
        <details className="past-imports">
          <summary>{words.past(answer.imports.length)}</summary>
          <ul className="plain-list">
            {answer.imports.map((each) => (
              <li key={each.id}>
                <span>
                  <Name>{each.file}</Name>{" "}
                  <small>
                    {clubWords().games.count(each.games)} · {dateOf(each.at, true)}
                  </small>
                </span>
                <Button variant="quiet" icon="undo" onClick={() => setGoing(each)}>
                  {words.takeBack}
                </Button>
              </li>
            ))}
          </ul>
        </details>
      )}
      {going && <TakeBack going={going} onClose={() => setGoing(undefined)} />}
    </>
  );
}

function TakeBack({ going, onClose }: { going: PastImport; onClose(): void }) {
  const { link, view } = useClub();
  const path = `api/v1/clubs/${link}/imports/${going.id}`;
  const send = (query = "") => sendJson<TakenBack>("DELETE", path + query, player.token());
  const [asOf] = useState(view.revision);
  const { answer, failure } = useAnswer([path, asOf], () => send("?preview=true"));
  const words = fileWords();
  return (
    <ActDialog
      final
      title={words.takeBack}
      action={words.takeBack}
      ready={Boolean(answer)}
      onAct={() => send()}
      onClose={onClose}
    >
      <p>{words.goes(going.games)}</p>
      {answer && answer.members.length > 0 && (
        <p>
          <Words>{words.membersGo(listOf(answer.members.map(isolate)))}</Words>
        </p>
      )}
      {!answer && <p role="status">{failure ? explain(failure) : words.reading}</p>}
      <TitleWarnings titles={answer?.titles ?? []} />
    </ActDialog>
  );
}
