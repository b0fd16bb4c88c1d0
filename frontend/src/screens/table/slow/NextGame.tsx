import { slowWords } from "@/features/slow/words";
import { PageLink } from "@/kit/navigation/PageLink";
import { player } from "@/kit/net/identity";
import type { TableProps } from "@/kit/net/link";
import { seatToPlay } from "@/kit/net/state";
import { useRead } from "@/kit/net/useRead";
import { Icon, Text, useTapGuard } from "@/kit/ui";
import type { Me } from "@/protocol";

/** Once the player has had their turn here, it leads to the next table that waits for them. */
export function NextGame({ link, state }: TableProps) {
  const path = seatToPlay(state, link.me) ? undefined : "api/v1/me?games=0";
  const { answer } = useRead<Me>(path, { token: player.token(), onReturn: true });
  const waiting = answer?.tables.filter(({ room, your_turn }) => your_turn && room !== link.room);
  const next = waiting?.[0]?.room;
  const guard = useTapGuard(next);
  if (!next) return null;
  return (
    <div className="slow-next" {...guard}>
      <PageLink to={`r/${next}`} className="button button-brass">
        <Icon name="next" />
        <Text>{slowWords().next(waiting.length)}</Text>
      </PageLink>
    </div>
  );
}
