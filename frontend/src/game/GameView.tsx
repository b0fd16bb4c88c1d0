import type { ReactNode } from "react";
import type { TableProps } from "../link";
import type { FarkleState } from "../protocol";
import type { Slots } from "./slots";

export interface GameViewProps extends TableProps<FarkleState>, Slots {
  coach?: (shown: FarkleState, keep: number[]) => ReactNode;
  finished?: ReactNode;
}

export function GameView({ menu, extras }: GameViewProps) {
  return (
    <main>
      {menu}
      {extras}
    </main>
  );
}
