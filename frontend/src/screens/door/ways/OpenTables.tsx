import { PageLink } from "@/kit/navigation/PageLink";
import { presetName } from "@/features/houseRules/game";
import { t } from "@/kit/i18n";
import type { Listing, Tables } from "@/protocol";
import { Button, Text } from "@/kit/ui";
import { useRead } from "@/kit/net/useRead";
import "../slate.css";

/** Fetched on arrival, on coming back to the tab and when asked; never on a timer. */
export function useTables() {
  // The connection's own notice tells of a server that is away.
  const { answer, refresh } = useRead<Tables>("api/v1/tables", { onReturn: true });
  return { tables: answer, refresh };
}

export function OpenTables({ tables, refresh }: { tables?: Listing[]; refresh(): void }) {
  const words = t.app.door;
  if (!tables?.length) return null;
  return (
    <section className="slate" aria-labelledby="open-tables">
      <h2 id="open-tables">{words.tables}</h2>
      <ul className="plain-list">
        {tables.map(({ room, host, preset, house_rules, players, seats, playing }) => (
          <li key={room}>
            <PageLink to={`r/${room}`}>
              <strong>{words.hostsTable(host)}</strong>{" "}
              <small>
                <Text>
                  {house_rules ? t.app.rules.withHouse(presetName(preset)) : presetName(preset)}
                  {` · ${words.seatsTaken(players, seats)}`}
                  {playing && ` · ${words.inPlay}`}
                </Text>
              </small>
            </PageLink>
          </li>
        ))}
      </ul>
      <Button variant="quiet" onClick={refresh}>
        {words.refresh}
      </Button>
    </section>
  );
}
