import { t } from "@/kit/i18n";
import type { FarkleState, SeatState } from "@/protocol";
import { tagOf } from "@/kit/tabletop/seats";

export function seatTag(seat: SeatState, state: FarkleState): string | undefined {
  return tagOf(seat) ?? (state.last_round?.closer === seat.id ? t.game.tags.closer : undefined);
}
