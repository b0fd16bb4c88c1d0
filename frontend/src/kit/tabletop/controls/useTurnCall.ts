import { useEffect } from "react";
import { t } from "@/kit/i18n";
import { play } from "@/kit/sound";

/** A knock and the tab's title, whenever a seat of this browser's comes to move. */
export function useTurnCall(seat: string | undefined): void {
  useEffect(() => {
    if (!seat) return;
    const usual = document.title;
    const calling = `${t.game.turn.yours} · ${usual}`;
    document.title = calling;
    play("knock");
    return () => {
      if (document.title === calling) document.title = usual;
    };
  }, [seat]);
}
