import type { ReactNode } from "react";
import { t } from "@/kit/i18n";
import type { SeatState } from "@/protocol";
import { Crest } from "@/kit/scene";
import { Button, Words, type TapGuard } from "@/kit/ui";
import type { ButtonProps } from "@/kit/ui/Button";
import "./controls.css";

export interface Move {
  label: string;
  /** Missing while the move can't be made. */
  make?: () => void;
  key?: string;
  /** A word on the button's edge. The hint must say it too, for a screen reader. */
  warning?: string;
}

/** Never truly disabled, so that it keeps the keyboard's focus from one turn to the next. */
export function MoveButton({ move, variant }: { move: Move; variant: ButtonProps["variant"] }) {
  return (
    <Button
      big
      variant={variant}
      aria-disabled={!move.make}
      aria-keyshortcuts={move.key}
      data-long={move.label.length > 12 || undefined}
      // The second click of a double click would answer a question that was not yet seen.
      onClick={(event) => event.detail < 2 && move.make?.()}
    >
      {move.label}
      {move.warning && (
        <span className="move-warning" aria-hidden="true">
          {move.warning}
        </span>
      )}
    </Button>
  );
}

/** Tells a screen reader the keys for the moves that can be made. */
export function spokenMoves(moves: Move[]): string[] {
  return moves.flatMap(({ key, label, make }) =>
    key && make ? t.game.spoken.press(key, label) : [],
  );
}

export interface ControlsProps {
  seat?: SeatState;
  headline: string;
  hint: string;
  /** For a screen reader only. */
  spoken: string[];
  mine: boolean;
  warning?: boolean;
  /** A small button beside the words. */
  aside?: ReactNode;
  /** Stands in place of the crest, where it can't be off the screen while the buttons are on it. */
  clock?: ReactNode;
  /** From `useTapGuard`, for the buttons. */
  guard?: TapGuard;
  children?: ReactNode;
}

/** Whose turn it is, what they can do, and the buttons to do it. */
export function Controls({
  seat,
  headline,
  hint,
  spoken,
  mine,
  warning,
  aside,
  clock,
  guard,
  children,
}: ControlsProps) {
  return (
    <section
      className="controls"
      tabIndex={-1}
      aria-label={t.game.moves.label}
      data-mine={mine || undefined}
    >
      <div className="controls-words">
        {clock || (seat && <Crest {...seat} />)}
        <div className="controls-status" role="status" aria-atomic="false">
          <h2 key={headline}>
            <Words>{headline}</Words>
          </h2>{" "}
          <p key={hint} data-warning={warning || undefined}>
            <Words>{hint}</Words>
          </p>{" "}
          <p key={`spoken ${spoken.join()}`} className="sr-only">
            <Words>{spoken.join(" ")}</Words>
          </p>
        </div>
        {aside}
      </div>
      {children && (
        <div className="controls-buttons" {...guard}>
          {children}
        </div>
      )}
    </section>
  );
}
