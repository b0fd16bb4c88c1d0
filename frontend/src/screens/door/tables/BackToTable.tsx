import { PageLink } from "@/kit/navigation/PageLink";
import { TableCode } from "@/kit/ui/TableCode";
import { t } from "@/kit/i18n";
import { player } from "@/kit/net/identity";
import { Icon } from "@/kit/ui";
import { useKnownMe } from "@/features/player/me";

/** The door's first button leads to a table that waits for the player, or else to their last. */
export function BackToTable() {
  const waiting = useKnownMe()?.tables.find(({ your_turn }) => your_turn);
  const room = waiting?.room ?? player.lastRoom();
  if (!room) return null;
  return (
    <PageLink to={`r/${room}`} className="button button-brass">
      <Icon name={waiting ? "die" : "chair"} />
      <span>
        <span>{waiting ? t.app.door.yourTurnAt : t.app.door.backToTable}</span>{" "}
        <TableCode room={room} />
      </span>
    </PageLink>
  );
}
