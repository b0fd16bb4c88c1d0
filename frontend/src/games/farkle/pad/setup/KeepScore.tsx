import { useEffect, useRef, useState, type FormEvent } from "react";
import { FailureNote, useAttempt } from "@/kit/server/useAttempt";
import { player } from "@/kit/net/identity";
import { local } from "@/kit/browser/storage";
import { enter, newcomer } from "@/features/entering/enter";
import { usePassphrase } from "@/features/entering/Passphrase";
import { askRulebook, useRules } from "@/features/houseRules/useRules";
import { t } from "@/kit/i18n";
import { GameChoice } from "../../rules/GameChoice";
import { seatLimit, type Game } from "@/features/houseRules/game";
import { RulesEditor } from "../../editor/RulesEditor";
import { TEN_TURNS } from "../../solo/tenTurns";
import { Button, Dialog, ErrorNote, Tick } from "@/kit/ui";
import type { KeptClub } from "../away/clubs";
import { prepareForOffline } from "../away/ready";
import { startScoring } from "../away/startScoring";
import { bookWords } from "../words";
import { ForClub } from "./ForClub";
import { keepLastGame, useLastGame } from "./lastGame";
import { Names } from "./Names";
import { WhichIsYou } from "./WhichIsYou";

function lastNames(own: string): string[] {
  const names = local.read<unknown[]>("score-names", []).filter((name) => typeof name === "string");
  return names.length ? names : [own];
}

interface KeepScoreProps {
  name: string;
  carried?: Game;
  onClose(): void;
}

/** From the names to the first turn. It opens with the people and the rules of last time. */
export function KeepScore({ name, carried, onClose }: KeepScoreProps) {
  const words = bookWords().setup;
  const { attempt, busy, failure, fail } = useAttempt();
  const { passphrase, field: passphraseField } = usePassphrase(failure);
  const [names, setNames] = useState(() => lastNames(name));
  const players = names.map((each) => each.trim()).filter(Boolean);
  // Kept as a name, so that the choice follows its row when another is removed.
  const [ownName, setOwnName] = useState(() => name.trim());
  const own = players.findIndex((each) => each.toLowerCase() === ownName.toLowerCase());
  const [chosen, choose] = useState<{ game?: Game; oneOffOf?: Game }>({ game: carried });
  const last = useLastGame();
  const [club, setClub] = useState<KeptClub>();
  const game = chosen.game ?? club?.game ?? last;
  // The names are typed in the order of play, unless the editor is told that a die decides.
  const [openingDie, setOpeningDie] = useState(() => local.read("score-opening-die", false));
  const played = { ...game, rules: { ...game.rules, opening_die: openingDie } };
  const hasLoadedDice = Boolean(useRules(game.preset, game.rules)?.dice_budget);
  const [editing, setEditing] = useState(false);
  const [hints, setHints] = useState(() => local.read("hints", false));

  // Where last time's names stand ready, a phone's keyboard would only hide the button.
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => {
    const fields = [...form.current!.querySelectorAll<HTMLInputElement>("li input")];
    if (fields.length <= 2) fields.at(-1)?.focus();
  }, []);

  useEffect(prepareForOffline, []);

  function open(start: boolean) {
    if (hasLoadedDice || !form.current!.reportValidity()) return;
    if (!players.length) return fail({ code: "bad_name", text: words.nobody });
    if (players.length > (seatLimit(game) ?? Infinity))
      return fail({ code: "too_many_players", text: t.app.refusal.too_many_players });
    const table = { ...played, hints, passphrase, players, start, club: club?.link };
    const own_seat = own < 0 ? "none" : own;
    const scorer = players[own] ?? (name.trim() || words.scorer);
    void attempt(async () => {
      const create = {
        type: "create",
        real_dice: true,
        grows: true,
        own_seat,
        ...table,
        ...newcomer(scorer),
      } as const;
      await (start ? startScoring(create, played, { names: players, own, club }) : enter(create));
      if (own >= 0 && !player.name()) player.keepName(scorer);
      local.write("score-names", players);
      if (!club) keepLastGame(chosen.oneOffOf ?? game);
      local.write("score-opening-die", openingDie);
      local.write("hints", hints);
    });
  }
  async function takeRules(saved: Game, oneOffOf?: Game) {
    const { rules } = await askRulebook({ preset: saved.preset, rules: saved.rules });
    setOpeningDie(rules.opening_die);
    choose({ game: saved, oneOffOf });
  }
  // A tap beside the dialog must not cost twelve names.
  function close() {
    const typed = names.filter((each) => each.trim());
    if (typed.length > 1) local.write("score-names", typed);
    onClose();
  }
  function submit(event: FormEvent) {
    event.preventDefault();
    open(true);
  }

  return (
    <Dialog title={t.variants.keepScore} onClose={close}>
      <form ref={form} className="stack" onSubmit={submit}>
        <ForClub
          club={club}
          onClub={(club) => {
            setClub(club);
            choose({});
          }}
          players={players}
          onPlayers={setNames}
        />
        <Names names={names} onNames={setNames} />
        <WhichIsYou
          players={players}
          own={own}
          onOwn={(place) => setOwnName(players[place] ?? "")}
        />
        {passphraseField}
        <FailureNote failure={failure} />
        <ErrorNote>{hasLoadedDice && words.loadedDice}</ErrorNote>
        <Button big type="submit" variant="wax" icon="quill" aria-disabled={busy || hasLoadedDice}>
          {words.start}
        </Button>
        <GameChoice
          game={game}
          onGame={(game) => choose({ game })}
          more={[...(club ? [club.game] : []), { ...TEN_TURNS, rules_name: t.app.door.tenTurns }]}
          without={["loaded"]}
        />
        <Button icon="scroll" onClick={() => setEditing(true)}>
          {words.rules}
        </Button>
        <Tick label={t.app.lobby.hints} ticked={hints} onTick={setHints} />
        <Button variant="quiet" onClick={() => open(false)}>
          {words.invite}
        </Button>
      </form>
      {editing && (
        <RulesEditor game={played} onSave={takeRules} onClose={() => setEditing(false)} />
      )}
    </Dialog>
  );
}
