import type { ClientFrame, Lifted, Advised, State, Tale, Update, Why } from "@/protocol";

type WithoutId<Frame> = Frame extends { id: string } ? Omit<Frame, "id"> : never;
export type Command = WithoutId<ClientFrame>;

/** A command that the server refused. `t.app.refusal` puts it in the player's language. */
export class Refused extends Error {
  constructor(
    readonly code: string,
    message: string,
    readonly why?: Why,
  ) {
    super(message);
  }
}

/** All that a view needs of the server. The gallery makes one from fixtures. */
export interface TableLink {
  room: string;
  /** This browser's player. They play every seat whose `owner` is this. */
  me: string;
  /** Resends by itself until answered. Rejects with `Refused`, which is shown unless sent `quietly`. */
  send(command: Command, how?: { quietly?: boolean }): Promise<void>;
  /** About the table's own position. Rejects as `stale` once the table is past this step. */
  advise(step: number): Promise<Advised>;
  /** What has happened so far in this game, and its score sheet. A refusal is not shown. */
  recall(): Promise<Tale>;
  lift(dice: number[], step: number): void;
  /** Calls back with each later update, in order. Returns the way to stop. */
  onUpdate(listener: (update: Update) => void): () => void;
  onLifted(listener: (lifted: Lifted) => void): () => void;
  /** The server's clock, for countdowns. */
  now(): number;
}

/** For a control that may stand in a dialog: `act` sends, and shows a refusal where it is seen. */
export interface ControlProps {
  me: string;
  state: State;
  act(command: Command): void;
}

export interface TableProps<S extends State = State> {
  link: TableLink;
  /** The latest state. */
  state: S;
}
