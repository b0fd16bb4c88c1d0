import { presetName } from "@/features/houseRules/game";
import { innkeeperWords } from "@/features/innkeeper/words";
import { t } from "@/kit/i18n";
import { listOf } from "@/kit/i18n/format";
import { PageLink } from "@/kit/navigation/PageLink";
import { isolate, Parchment } from "@/kit/ui";
import { TableCode } from "@/kit/ui/TableCode";
import type { LedgerTable } from "@/protocol";

export function Tables({ tables }: { tables: LedgerTable[] }) {
  const words = innkeeperWords().tables;
  return (
    <Parchment title={words.title}>
      {tables.length === 0 && <p className="small-print centred">{words.none}</p>}
      <ul className="plain-list ledger-lines">
        {tables.map(({ room, preset, rules_name, names, playing }) => (
          <li key={room}>
            <p>
              <b>{listOf(names.map(isolate))}</b>{" "}
              <small>
                {[
                  rules_name ? isolate(rules_name) : presetName(preset),
                  playing && t.app.door.inPlay,
                ]
                  .filter(Boolean)
                  .join(" · ")}
              </small>
            </p>
            <PageLink to={`r/${room}`} className="button">
              <TableCode room={room} />
            </PageLink>
          </li>
        ))}
      </ul>
    </Parchment>
  );
}
