import { useCallback, useEffect, useState } from "react";
import { PageLink } from "@/kit/navigation/PageLink";
import { onReturn } from "@/kit/browser/visibility";
import { presetName } from "@/features/houseRules/game";
import { t } from "@/kit/i18n";
import { getJson } from "@/kit/net/http";
import type { Listing, Tables } from "@/protocol";
import { Button, Text } from "@/kit/ui";

/** Fetched on arrival, on coming back to the tab and when asked; never on a timer. */
export function useTables() {
  const [tables, setTables] = useState<Tables>();
  // The connection's own notice tells of a server that is away.
  const refresh = useCallback(
    () => void getJson<Tables>("api/v1/tables").then(setTables, () => {}),
    [],
  );
  useEffect(() => {
    refresh();
    return onReturn(refresh);
  }, [refresh]);
  return { tables, refresh };
}

export function OpenTables({ tables, refresh }: { tables?: Listing[]; refresh(): void }) {
  const words = t.app.door;
  return (
    <section className="slate" aria-labelledby="open-tables">
      <h2 id="open-tables">{words.tables}</h2>
      {tables?.length ? (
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
      ) : (
        <p>{words.noTables}</p>
      )}
      <Button variant="quiet" onClick={refresh}>
        {words.refresh}
      </Button>
    </section>
  );
}
