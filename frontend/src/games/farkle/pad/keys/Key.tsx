import type { Move } from "@/kit/tabletop/controls/Controls";
import { Button } from "@/kit/ui";
import type { ButtonProps } from "@/kit/ui/Button";
import { bookWords } from "../words";

/** A key that enters something. Like `MoveButton`, it keeps the focus while it can't be used. */
export function MoveKey({ move, ...rest }: { move: Move } & ButtonProps) {
  return (
    <Button
      aria-disabled={!move.make}
      aria-keyshortcuts={move.key}
      onClick={(event) => event.detail < 2 && move.make?.()}
      {...rest}
    >
      {move.label}
    </Button>
  );
}

export function EraseKey({ onClick }: { onClick(): void }) {
  return (
    <Button
      className="pad-erase"
      icon="erase"
      aria-label={bookWords().pad.erase}
      onClick={onClick}
    />
  );
}
