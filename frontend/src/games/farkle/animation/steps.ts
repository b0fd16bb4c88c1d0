import type { Sound } from "@/kit/sound";
import type {
  Banked,
  Charmed,
  Corrected,
  FarkleState,
  Farkled,
  HotDice,
  Kept,
  LastRound,
  Mended,
  Missed,
  Ordered,
  Overtime,
  SeatState,
  TableEvent,
  Tied,
  TurnState,
  Undone,
  Update,
  Won,
} from "@/protocol";
import { THROW_MS } from "@/kit/tabletop/dice/tumble";
import { kindsAt } from "../turn/keep";

export const PACE = {
  throw: THROW_MS,
  keep: 340,
  hotDice: 850,
  charm: 1100,
  bank: 1000,
  farkle: 3000,
  news: 2400,
  overtime: 4500,
  order: 1300,
  miss: 1300,
};

export type Change = Pick<Update, "events"> & { state: FarkleState };

export type Moment =
  | Tied
  | Ordered
  | HotDice
  | Charmed
  | Farkled
  | Banked
  | Missed
  | Undone
  | Corrected
  | Mended
  | LastRound
  | Overtime
  | Won;

/** One picture of the table. Its `state` holds only what the dice have already shown. */
export interface Scene {
  state: FarkleState;
  /** Whose dice and tray these are. After a farkle it is no longer the seat to move. */
  seat?: string;
  turn: Pick<TurnState, "dice" | "kinds" | "aside" | "aside_kinds" | "points">;
  dice: "resting" | "tumbling" | "keeping" | "lost";
  /** The dice on their way to the tray. */
  kept?: Kept;
  /** The places of the dice that tumble, where a charm throws only some. */
  rethrown?: readonly number[];
  /** The seat whose opening die is in the air. */
  opener?: string;
  moment?: Moment;
  /** `state` is behind the server's, so no move can be made from it. */
  busy: boolean;
}

/** One step of an animation: a scene, and how long it is shown. */
export interface Step {
  scene: Scene;
  ms: number;
  /** Told as the step begins. */
  events: TableEvent[];
  sound?: Sound;
  /** Nothing but movement, and so left out under reduced motion. */
  motion?: boolean;
  /** Only there to be looked at: a tap ends it. */
  lingers?: boolean;
  /** It changes the game for everyone, so others' moves wait until it has been read. */
  news?: boolean;
}

const NO_TURN: TurnState = { dice: [], aside: [], points: 0, options: [] };

export function stillScene(state: FarkleState): Scene {
  const seat = state.phase === "playing" ? state.waiting_for[0] : undefined;
  return { state, seat, turn: state.turn, dice: "resting", busy: false };
}

export function isMove({ events, state }: Change, before: FarkleState): boolean {
  return state.step !== before.step || events.some((event) => event.type === "rolled");
}

/** Whether someone wrote this in, and so is waiting to see it. No dice have to fall first. */
export function isWrittenIn({ events }: Change): boolean {
  return events.some(
    (event) =>
      event.type === "undone" ||
      event.type === "corrected" ||
      event.type === "mended" ||
      event.type === "passed" ||
      ("typed" in event && event.typed) ||
      ("whole" in event && event.whole),
  );
}

function withSeat(state: FarkleState, id: string, change: (seat: SeatState) => Partial<SeatState>) {
  const players = state.players.map((seat) =>
    seat.id === id ? { ...seat, ...change(seat) } : seat,
  );
  return { ...state, players };
}

function withFaces(turn: Scene["turn"], places: readonly number[], faces: readonly number[]) {
  return { ...turn, dice: turn.dice.map((face, place) => faces[places.indexOf(place)] ?? face) };
}

function moment(scene: Scene, event: Moment, ms: number, sound: Sound): Step {
  return { scene: { ...scene, moment: event }, ms, events: [event], sound, lingers: true };
}

/** The steps that one event adds to the scene before it. The last step leads to the next event. */
function stage(event: TableEvent, scene: Scene, after: FarkleState): Step[] {
  const { state, turn } = scene;
  const told: Step = { scene, ms: 0, events: [event] };
  switch (event.type) {
    case "rolled": {
      const { player, dice, kinds, places } = event;
      const seen = withSeat(state, player, (seat) => ({
        opening_dice: [...(seat.opening_dice ?? []), ...dice],
      }));
      const landed: Scene = event.opening
        ? {
            ...scene,
            state: { ...seen, waiting_for: state.waiting_for.filter((id) => id !== player) },
          }
        : {
            ...scene,
            seat: player,
            turn: places ? withFaces(turn, places, dice) : { ...turn, dice, kinds },
          };
      const flying: Scene = event.opening
        ? { ...landed, opener: player }
        : { ...landed, dice: "tumbling", rethrown: places };
      // Real dice have already fallen.
      if (event.typed) return [{ ...told, scene: landed }];
      return [
        { scene: flying, ms: PACE.throw, events: [], sound: "throw", motion: true },
        { ...told, scene: landed },
      ];
    }
    case "kept": {
      const tray = {
        dice: [],
        aside: [...turn.aside, event.dice],
        aside_kinds: turn.kinds && [
          ...(turn.aside_kinds ?? []),
          kindsAt(turn.dice, turn.kinds, event.places ?? []),
        ],
        points: turn.points + event.points,
      };
      if (state.turn.typed) return [{ ...told, scene: { ...scene, turn: tray } }];
      const keeping: Scene = { ...scene, dice: "keeping", kept: event };
      return [
        { ...told, scene: keeping, ms: PACE.keep, sound: "slide", motion: true },
        { scene: { ...scene, turn: tray }, ms: 0, events: [] },
      ];
    }
    case "charmed": {
      const { player, uses, places = [], face } = event;
      const spent = withSeat(state, player, () => ({ charm_uses: uses }));
      const now = { ...scene, state: spent, turn: face ? withFaces(turn, places, [face]) : turn };
      return [{ ...moment(now, event, PACE.charm, "hotDice"), lingers: false }];
    }
    case "piggybacked":
      return [{ ...told, scene: { ...scene, turn: { ...turn, points: event.points } } }];
    case "hot_dice":
      return [
        { ...moment(scene, event, PACE.hotDice, "hotDice"), lingers: false },
        { scene: { ...scene, turn: { ...turn, aside: [], aside_kinds: [] } }, ms: 0, events: [] },
      ];
    case "farkled":
      return [moment({ ...scene, dice: "lost" }, event, PACE.farkle, "groan")];
    case "banked": {
      const paid = withSeat(state, event.player, () => ({
        score: event.score,
        must_open: undefined,
      }));
      return [moment({ ...scene, state: { ...paid, turn: NO_TURN } }, event, PACE.bank, "coins")];
    }
    case "missed":
      return [moment(scene, event, PACE.miss, "click")];
    case "undone":
    case "corrected":
    case "mended":
      return [moment(stillScene(after), event, PACE.news, "slide")];
    case "tied":
      return [moment(scene, event, PACE.news, "click")];
    case "ordered":
      // The seats change places only once everyone has seen why.
      return [
        moment(scene, event, PACE.order, "click"),
        { scene: stillScene(after), ms: 0, events: [] },
      ];
    case "last_round":
    case "overtime": {
      const ms = event.type === "overtime" ? PACE.overtime : PACE.news;
      return [{ ...moment({ ...scene, turn: NO_TURN }, event, ms, "bell"), news: true }];
    }
    case "won":
      return [
        // The throw that won stays to be seen.
        event.instant
          ? moment(scene, event, PACE.farkle, "fanfare")
          : { ...told, sound: "fanfare" },
        { scene: stillScene(after), ms: 0, events: [] },
      ];
    default:
      return [told];
  }
}

/** How a change looks, step by step, to someone who saw `before`. */
export function stepsOf(before: FarkleState, { events, state }: Change): Step[] {
  // Opening dice are thrown side by side, so one in the air holds nobody up.
  let scene: Scene = { ...stillScene(before), busy: before.phase !== "ordering" };
  const steps: Step[] = [];
  for (const event of events) {
    steps.push(...stage(event, scene, state));
    scene = { ...steps.at(-1)!.scene, moment: undefined, dice: "resting" };
  }
  // What was written in hides no dice, so nothing that it shows may hold up the next entry.
  const banksTyped = before.turn.typed && events.some(({ type }) => type === "banked");
  if (state.phase !== "finished" && (banksTyped || isWrittenIn({ events, state })))
    return steps.map((step) => ({
      ...step,
      lingers: true,
      scene: { ...step.scene, state, busy: false },
    }));
  // A last moment lingers over the new state, so that the next player need not wait for it.
  const last = steps.at(-1);
  if (last?.lingers) last.scene = { ...last.scene, state, busy: false };
  return steps;
}

/** The picture that a change leaves, with its farkle or its bank still on the table. */
export function sceneAfter(change: Change, before?: FarkleState): Scene {
  const start = before ?? { ...change.state, turn: NO_TURN };
  const last = stepsOf(start, change).at(-1);
  return last?.lingers ? last.scene : stillScene(change.state);
}
