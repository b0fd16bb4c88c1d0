import { t } from "@/kit/i18n";
import type { FarkleState, SeatState, TableEvent } from "@/protocol";
import { DiceRow, RoundTable } from "@/kit/scene";
import { towards } from "@/kit/scene/roundTable/seating";
import { SeatDice, Unthrown } from "@/kit/tabletop/dice/Dice";
import { isDim, seatingOf } from "@/kit/tabletop/seats";
import { nameOf } from "@/kit/tabletop/tale/narration";
import { variables } from "@/kit/ui/variables";
import { sceneAfter, type Scene } from "../animation/steps";
import { WornCharm } from "../charms/lazily";
import { placesIn } from "../ending";
import { progress } from "../goal";
import { MomentBanner, Paused, Victory } from "./Moments";
import { seatTag } from "./seatTag";
import { Throw, type ThrowProps } from "./Throw";
import "@/kit/tabletop/play.css";
import "./tray.css";

interface SceneTableProps extends ThrowProps {
  /** The seat at the bottom. */
  viewer?: string;
  /** How many dice wait beside the cup. */
  diceCount?: number;
  onRoll?: () => void;
  /** The turn's points, with the lifted dice, to show beside the total. */
  atStake?: number;
  /** As high as its parent, instead of square. */
  fill?: boolean;
}

function Tray({ scene }: { scene: Scene }) {
  const { aside, aside_kinds, points } = scene.turn;
  if (!points) return null;
  return (
    <div
      className="tray"
      role="group"
      aria-label={t.game.tray.label}
      data-lost={scene.dice === "lost" || undefined}
    >
      <p className="tray-points">
        <span className="tray-label">{t.game.tray.points}</span> <b key={points}>{points}</b>
      </p>
      {aside.length > 0 && (
        <div className="tray-dice">
          {aside.map((dice, group) => (
            <DiceRow key={group} dice={dice} kinds={aside_kinds?.[group]} />
          ))}
        </div>
      )}
    </div>
  );
}

function Score({ seat, share, stake }: { seat: SeatState; share: number; stake: number }) {
  return (
    <span className="seat-score" style={variables({ share })}>
      <span>{seat.score}</span>
      {stake > 0 && <small>{` +${stake}`}</small>}
      <WornCharm seat={seat} />
    </span>
  );
}

/** Draws one scene, and knows nothing of time or of the server. */
export function SceneTable({
  viewer,
  diceCount = 6,
  onRoll,
  fill,
  atStake,
  ...thrown
}: SceneTableProps) {
  const { scene } = thrown;
  const { state, turn, moment } = scene;
  const { seated, bearingOf } = seatingOf(state, viewer);
  const player = bearingOf(scene.seat);
  const winner = state.players.find(
    (seat) => state.phase === "finished" && state.winners.includes(seat.id),
  );
  const untouched = !turn.dice.length && !turn.points && !moment && !state.paused;
  const openingDice = state.phase === "ordering" || (untouched && !scene.busy);

  const overlay = (
    <div
      className="play"
      style={{ ...towards(player), ...variables({ side: player.y < -0.1 ? -1 : 1 }) }}
    >
      {seated.map(({ id, opening_dice: dice }) =>
        openingDice && dice?.length ? (
          <SeatDice
            key={`${id} ${dice.length}`}
            dice={dice.slice(-1)}
            tumbling={scene.opener === id}
            kind={
              state.phase === "ordering" && state.waiting_for.includes(id) ? "garbage" : undefined
            }
            label={t.game.say.openingDie(nameOf(state, id), dice.join(", "))}
            from={bearingOf(id)}
          />
        ) : null,
      )}
      {untouched && !winner && (
        <Unthrown
          count={seated.some((seat) => seat.opening_dice?.length) || !scene.seat ? 0 : diceCount}
          kinds={seated.find(({ id }) => id === scene.seat)?.loadout}
          onRoll={onRoll}
        />
      )}
      <Tray scene={scene} />
      {turn.dice.length > 0 && <Throw {...thrown} from={player} />}
      {moment && <MomentBanner key={moment.type} moment={moment} state={state} />}
      {state.paused && !moment && !winner && <Paused />}
      {winner && <Victory winner={winner} state={state} />}
    </div>
  );
  const places = placesIn(state);
  const seats = seated.map((seat) => {
    const place = places.get(seat.id);
    const moving = state.phase === "playing" && state.waiting_for.includes(seat.id);
    const stake = moving ? (atStake ?? state.turn.points) : 0;
    const toOpen = moving ? (seat.must_open ?? 0) - stake : 0;
    return {
      ...seat,
      caption: <Score seat={seat} share={progress(state, seat.score)} stake={stake} />,
      tag: place
        ? t.game.end.place(place)
        : (seatTag(seat, state) ?? (toOpen > 0 && t.game.board.toOpen(toOpen))),
      active: (winner ? state.winners : state.waiting_for).includes(seat.id),
      dim: isDim(seat),
    };
  });
  return <RoundTable fill={fill} seats={seats} viewer={viewer} overlay={overlay} />;
}

interface FarkleTableProps extends Omit<SceneTableProps, "scene"> {
  state: FarkleState;
  /** What led to `state`. A farkle or a bank among them stays on the table. */
  events?: TableEvent[];
  /** The state before them, which gives that farkle or bank its tray. */
  before?: FarkleState;
}

/** Any position, standing still: for a replay or a drill. It needs no link. */
export function FarkleTable({ state, events = [], before, ...rest }: FarkleTableProps) {
  return <SceneTable scene={sceneAfter({ state, events }, before)} {...rest} />;
}
