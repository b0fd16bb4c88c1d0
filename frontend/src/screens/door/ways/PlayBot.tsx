import { useState } from "react";
import type { Game } from "@/features/houseRules/game";
import { FailureNote, useAttempt } from "@/kit/server/useAttempt";
import { local } from "@/kit/browser/storage";
import { t } from "@/kit/i18n";
import { BotChoice } from "@/features/bots/BotChoice";
import { GameChoice } from "@/games/farkle";
import { DEFAULT_GAME } from "@/features/houseRules/houseRules";
import { player } from "@/kit/net/identity";
import type { BotLevel } from "@/protocol";
import { Dialog, Tick } from "@/kit/ui";
import { openTable } from "@/features/entering/enter";
import { usePassphrase } from "@/features/entering/Passphrase";

interface PlayBotProps {
  name: string;
  /** The rules that came with the link. */
  carried?: Game;
  onClose(): void;
}

/** From the choice of a bot straight to the first throw. */
export function PlayBot({ name, carried, onClose }: PlayBotProps) {
  const { attempt, failure } = useAttempt();
  const { passphrase, field: passphraseField } = usePassphrase(failure);
  const [game, setGame] = useState(carried ?? DEFAULT_GAME);
  const [hints, setHints] = useState(() => local.read("hints", false));
  const words = t.app.door;

  function play(level: BotLevel) {
    if (name) player.keepName(name);
    local.write("hints", hints);
    // Against a bot, nobody minds who starts.
    const rules = { ...game.rules, opening_die: false };
    const table = { name: name || words.traveller, hints, passphrase, ...game, rules };
    void attempt(() => openTable(table, [{ type: "add_bot", level }]));
  }

  return (
    <Dialog title={words.bot} onClose={onClose}>
      <div className="stack">
        {passphraseField}
        <p>{words.pickBot}</p>
        <BotChoice onChoose={play} />
        <FailureNote failure={failure} />
        <GameChoice game={game} onGame={setGame} />
        <Tick label={t.app.lobby.hints} ticked={hints} onTick={setHints} />
      </div>
    </Dialog>
  );
}
