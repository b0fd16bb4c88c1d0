import { presetName } from "@/features/houseRules/game";
import { innkeeperWords } from "@/features/innkeeper/words";
import { t } from "@/kit/i18n";
import { listOf } from "@/kit/i18n/format";
import { PageLink } from "@/kit/navigation/PageLink";
import { isolate, Parchment } from "@/kit/ui";
import { TableCode } from "@/kit/ui/TableCode";
import type { LedgerTable } from "@/protocol";

function gameAt({ preset, rules_name, regular, daily }: LedgerTable): string {
  if (regular) return t.app.door.regulars;
  if (daily) return t.app.door.daily;
  return rules_name ? isolate(rules_name) : presetName(preset);
}

export function Tables({ tables }: { tables: LedgerTable[] }) {
  const words = innkeeperWords().tables;
  return (
    <Parchment title={words.title}>
      {tables.length === 0 && <p className="small-print centred">{words.none}</p>}
      <ul className="plain-list ledger-lines">
        {tables.map((table) => (
          <li key={table.room}>
            <p>
              <b>{listOf(table.names.map(isolate))}</b>{" "}
              <small>
                {[gameAt(table), table.playing && t.app.door.inPlay].filter(Boolean).join(" · ")}
              </small>
            </p>
            <PageLink to={`r/${table.room}`} className="button">
              <TableCode room={table.room} />
            </PageLink>
          </li>
        ))}
      </ul>
    </Parchment>
  );
}
