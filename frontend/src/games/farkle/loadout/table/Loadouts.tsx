import { useState } from "react";
import { useBackCloses } from "@/kit/navigation/useBackCloses";
import type { TableProps } from "@/kit/net/link";
import type { FarkleState, SeatState } from "@/protocol";
import { Crest } from "@/kit/scene";
import { inPlay, isForOneGame, seatOf, seatsOf } from "@/kit/net/state";
import { sendAndForget } from "@/kit/tabletop/controls/useMove";
import { Button, Dialog, Icon, isolate, Name, Parchment } from "@/kit/ui";
import { CharmList } from "../../charms/CharmCard";
import { WornCharm } from "../../charms/CharmPicture";
import { charmWords, wornInWords } from "../../charms/words";
import { LoadoutRow } from "../cards/DiePicture";
import { ownWords } from "../own/words";
import { Picker } from "../picker/Picker";
import { diceWords, loadoutInWords } from "../words";
import { rememberLoadout, useLastLoadout } from "./useLastLoadout";
import type { Game } from "../ask";
import { DiceList } from "../cards/DiceList";
import { Worth } from "../cards/Worth";
import "./loadouts.css";

/** Nobody scrolls a television, so with more seats it shows only `MoversDice` during play. */
const MOST_ON_TELEVISION = 3;

export interface LoadoutsProps extends TableProps<FarkleState> {
  /** Nobody can tap a television. */
  bigScreen?: boolean;
}

/** Every seat's dice. A tap picks them if they are this browser's to pick, or else inspects them. */
export default function Loadouts({ link, state, bigScreen }: LoadoutsProps) {
  const words = diceWords();
  const { dice_budget: budget = 0, preset, rules } = state;
  const charms = Boolean(rules?.charms);
  const ownDice = Boolean(rules?.own_dice);
  const limit = ownDice ? undefined : budget;
  const seats = seatsOf(state).filter((seat) => seat.loadout);
  // Against a regular, the dice come from one's collection, and are picked on the road.
  const isBeforeAGame = isForOneGame(state) ? state.phase === "lobby" : !inPlay(state);
  const picking = !bigScreen && isBeforeAGame && !seats.some((seat) => seat.regular);
  const setsRules = picking && state.host === link.me && !isForOneGame(state);
  const own = bigScreen ? undefined : seatOf(state, link.me);
  const mayPick = (seat: SeatState) =>
    picking && (seat.bot ? state.host === link.me : seat.owner === link.me);
  const titleOf = (seat: SeatState) =>
    seat === own ? words.yours : words.theirs(isolate(seat.name));

  const [open, setOpen] = useState<{ seat: string; toPick: boolean }>();
  const opened = seats.find(({ id }) => id === open?.seat);
  // A game that starts closes the picker, which must not come back when that game ends.
  if (open?.toPick && !(opened && mayPick(opened))) setOpen(undefined);
  useBackCloses(Boolean(opened), () => setOpen(undefined));
  const show = (seat: SeatState) => setOpen({ seat: seat.id, toPick: mayPick(seat) });
  const dialog = opened && {
    title: titleOf(opened),
    dice: opened.loadout!,
    charm: opened.charm,
    game: { preset, rules },
    onClose: () => setOpen(undefined),
  };

  const equip = (seat: SeatState, dice: string[], charm?: string) =>
    sendAndForget(link, { type: "loadout", seat: seat.id, dice, charm });
  useLastLoadout(picking && state.phase === "lobby" ? own : undefined, limit, charms, equip);

  function row(seat: SeatState) {
    const shown = (
      <>
        <span className="loadouts-name">
          <Crest {...seat} />
          <Name>{seat.name}</Name>
          <WornCharm seat={seat} size="1.4em" />
        </span>
        <LoadoutRow dice={seat.loadout!} />
      </>
    );
    if (bigScreen) return <div>{shown}</div>;
    const name = isolate(seat.name);
    const act = mayPick(seat) ? words.pickFor(name) : words.inspect(name);
    return (
      <button
        type="button"
        aria-label={[`${act}: ${loadoutInWords(seat.loadout!)}`, wornInWords(seat)]
          .filter(Boolean)
          .join("; ")}
        title={act}
        onClick={() => show(seat)}
      >
        {shown}
        <Icon name={mayPick(seat) ? "quill" : "eye"} />
      </button>
    );
  }

  if (bigScreen && state.phase === "playing" && seats.length > MOST_ON_TELEVISION) return null;
  const note =
    picking || state.phase === "lobby"
      ? ownDice
        ? ownWords().allowed
        : (charms ? charmWords() : words).budget(budget)
      : !bigScreen && words.identity;
  return (
    <Parchment nailed title={words.title} className="stack loadouts">
      {note && <p className="small-print centred">{note}</p>}
      {own?.loadout && picking && (
        <Button variant="brass" icon="die" onClick={() => show(own)}>
          {words.pick}
        </Button>
      )}
      <ul className="plain-list">
        {seats.map((seat) => (
          <li key={seat.id}>{row(seat)}</li>
        ))}
      </ul>
      {setsRules && !charms && !rules?.exact && (
        <Button onClick={() => sendAndForget(link, { type: "configure", rules: { charms: true } })}>
          {charmWords().allow}
        </Button>
      )}
      {setsRules && !ownDice && (
        <Button
          onClick={() => sendAndForget(link, { type: "configure", rules: { own_dice: true } })}
        >
          {ownWords().allow}
        </Button>
      )}
      {dialog && !open?.toPick && <Inspection {...dialog} />}
      {dialog && open?.toPick && (
        <Picker
          // The server has dropped a loadout that new rules don't allow.
          key={`${limit} ${dialog.dice.length} ${charms}`}
          {...dialog}
          budget={limit}
          ownDice={ownDice}
          charms={charms ? "any" : undefined}
          onChange={(dice, charm) => {
            if (opened === own) rememberLoadout(dice, charm);
            equip(opened, dice, charm);
          }}
        />
      )}
    </Parchment>
  );
}

interface InspectionProps {
  title: string;
  dice: readonly string[];
  charm?: string;
  game: Game;
  onClose(): void;
}

/** A loadout to look at, die by die. */
function Inspection({ title, dice, charm, game, onClose }: InspectionProps) {
  return (
    <Dialog title={title} onClose={onClose}>
      <div className="stack">
        <Worth dice={dice} game={game} besideCharm={Boolean(charm)} />
        <CharmList ids={[charm]} />
        <DiceList dice={dice} />
      </div>
    </Dialog>
  );
}
