import { useEffect, useState } from "react";
import { diceInQuery, diceToQuery, padded } from "@/games/farkle/loadout";
import { local } from "@/kit/browser/storage";
import { useRoute } from "@/kit/navigation/router";
import { address } from "@/kit/net/address";

export const HAND = 6;
const KEY = "bench";
export const USUAL_TARGET = 4000;

/** What lies on the bench. All of it is in the page's address. */
export interface Bench {
  /** Each die as often as it is owned. Plain dice never run out. */
  owned: string[];
  rival: string[];
  target: number;
}

export function toQuery({ owned, rival, target }: Bench): string {
  const pairs = [...diceToQuery("own", owned), ...diceToQuery("rival", rival)];
  return `?${new URLSearchParams([...pairs, ["target", String(target)]])}`;
}

export function fromQuery(query: string): Bench {
  const given = new URLSearchParams(query);
  return {
    owned: diceInQuery(given, "own"),
    rival: padded(diceInQuery(given, "rival"), HAND),
    target: Number(given.get("target")) || USUAL_TARGET,
  };
}

/** A bare address opens this browser's last bench. A friend's link never replaces that one. */
function opened() {
  const last = local.read(KEY, "");
  const given = new URLSearchParams(location.search);
  const query = ["own", "rival", "target"].some((name) => given.has(name)) ? location.search : last;
  return { bench: fromQuery(query), isMine: !last || query === last };
}

export function useBench(): [Bench, (change: (bench: Bench) => Partial<Bench>) => void] {
  const route = useRoute();
  const [{ bench, isMine }, setOpen] = useState(opened);
  const [changed, setChanged] = useState(false);
  const query = toQuery(bench);
  // A closed picker goes back to the entry beneath its own, which still has the older address.
  useEffect(() => {
    if (!changed || route.page !== "bench") return;
    history.replaceState(history.state, "", address(`bench${query}`));
    if (isMine) local.write(KEY, query);
  }, [changed, isMine, query, route]);

  return [
    bench,
    (change) => {
      setOpen((now) => ({ ...now, bench: { ...now.bench, ...change(now.bench) } }));
      setChanged(true);
    },
  ];
}
