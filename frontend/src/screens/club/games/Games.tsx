import { useRef, useState } from "react";
import { FailureNote } from "@/kit/server/useAttempt";
import { address } from "@/kit/net/address";
import type { PastGames } from "@/protocol";
import { Button, Icon, useTapGuard } from "@/kit/ui";
import { useClub } from "../club";
import { useClubRoute } from "../reading/useClubRoute";
import { clubWords } from "@/features/clubs/words";
import { BringIn } from "../files/BringIn";
import { PastImports } from "../files/PastImports";
import { fileWords } from "../files/words";
import { EnterResult } from "./EnterResult";
import { GameEntry } from "./GameEntry";

/** Past games, the latest first, a page at a time. */
export function Games() {
  const { link, view, you } = useClub();
  /** Where each of the pages that were turned begins. */
  const [turned, setTurned] = useState<number[]>([]);
  const [entering, setEntering] = useState(false);
  const [bringing, setBringing] = useState(false);
  const { answer, failure } = useClubRoute<PastGames>(`games?before=${turned.at(-1) ?? ""}`);
  const heading = useRef<HTMLHeadingElement>(null);
  const guard = useTapGuard(turned.length || undefined);
  const words = clubWords().games;
  const earlier = answer?.before;

  function turn(pages: number[]) {
    setTurned(pages);
    heading.current?.focus();
  }
  return (
    <div className="stack" {...guard}>
      <h2 className="ruled-heading" tabIndex={-1} ref={heading}>
        {words.count(view.games - (view.void ?? 0))}
      </h2>
      <div className="button-row">
        {you?.keeper && (
          <Button icon="quill" onClick={() => setEntering(true)}>
            {words.enter}
          </Button>
        )}
        {you?.keeper && (
          <Button icon="scroll" onClick={() => setBringing(true)}>
            {fileWords().bringIn}
          </Button>
        )}
        {(view.games > 0 || view.members.some(({ tally }) => tally)) && (
          <a className="button" download href={address(`api/v1/clubs/${link}/games.xlsx`).href}>
            <Icon name="download" />
            <span>{words.export}</span>
          </a>
        )}
      </div>
      {you?.keeper && <PastImports />}
      <FailureNote failure={failure} />
      {view.games === 0 && <p className="small-print">{words.none}</p>}
      <ol className="plain-list club-games">
        {answer?.games.map((game) => (
          <GameEntry key={game.game} game={game} />
        ))}
      </ol>
      <div className="button-row">
        {turned.length > 0 && (
          <Button icon="back" onClick={() => turn(turned.slice(0, -1))}>
            {words.later}
          </Button>
        )}
        {earlier !== undefined && (
          <Button icon="next" onClick={() => turn([...turned, earlier])}>
            {words.earlier}
          </Button>
        )}
      </div>
      {bringing && <BringIn onClose={() => setBringing(false)} />}
      {entering && <EnterResult onClose={() => setEntering(false)} />}
    </div>
  );
}
