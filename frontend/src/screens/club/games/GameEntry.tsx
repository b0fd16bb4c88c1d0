import { useState } from "react";
import { presetName } from "@/features/houseRules/game";
import { address } from "@/kit/net/address";
import type { PastGame } from "@/protocol";
import { Button } from "@/kit/ui";
import { AmendDialog } from "../AmendDialog";
import { useClub } from "../club";
import { clubWords } from "@/features/clubs/words";
import { CorrectGame } from "./CorrectGame";
import { Result } from "./Result";
import { playedInWords } from "./playedInWords";

export function GameEntry({ game }: { game: PastGame }) {
  const { you } = useClub();
  const [mending, setMending] = useState<"correct" | "void">();
  const close = () => setMending(undefined);
  const words = clubWords().games;
  const notes = [
    playedInWords(game),
    game.preset ? presetName(game.preset) : words.entered,
    game.void ? words.isVoid : game.corrected && words.corrected,
  ];
  const caption = notes.filter(Boolean).join(" · ");
  return (
    <li>
      <p className="small-print">{caption}</p>
      <Result game={game} />
      <div className="game-tools">
        {!game.entered && (
          // A tab of its own, so that the reader keeps their place in a long list.
          <a className="button button-quiet" target="_blank" href={address(`g/${game.game}`).href}>
            {words.review}
          </a>
        )}
        {you?.keeper &&
          !game.void &&
          (["correct", "void"] as const).map((power) => (
            <Button key={power} variant="quiet" onClick={() => setMending(power)}>
              {words[power]}
            </Button>
          ))}
      </div>
      {mending === "correct" && <CorrectGame game={game} onClose={close} />}
      {mending === "void" && (
        <AmendDialog
          final
          title={words.voidTitle}
          action={words.voidTitle}
          command={{ type: "void_game", game: game.game }}
          onClose={close}
        >
          <p className="small-print">{caption}</p>
          <Result game={game} />
          <p>{words.voidAbout}</p>
        </AmendDialog>
      )}
    </li>
  );
}
