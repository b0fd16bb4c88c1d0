import { useState } from "react";
import { useAttempt } from "@/kit/server/useAttempt";
import { local } from "@/kit/browser/storage";
import { enter, newcomer } from "@/features/entering/enter";
import { usePassphrase } from "@/features/entering/Passphrase";
import { fetchPad } from "@/games/farkle";
import { navigate } from "@/kit/navigation/router";
import { Refused } from "@/kit/net/link";
import { player } from "@/kit/net/identity";
import type { Create, Standing } from "@/protocol";
import { useClub } from "../club";
import { crestOf } from "../members/MemberName";

/** Opens a table under the club's rules, and goes there. */
export function useOpenTable(you: Standing) {
  const { link, view } = useClub();
  const { attempt, busy, failure, fail } = useAttempt();
  const { passphrase, field } = usePassphrase(failure);
  // A passphrase that this browser knows is asked for again only once it has been refused.
  const [asked, setAsked] = useState(() => !local.read("passphrase", ""));
  if (failure?.code === "wrong_passphrase" && !asked) setAsked(true);

  const open = (table?: Partial<Omit<Create, "id">>) =>
    attempt(async () => {
      const create = {
        type: "create",
        club: link,
        grows: true,
        passphrase,
        ...table,
        ...arrivalOf(you),
      } as const;
      if (!table?.start || !table.players) return enter(create);
      const company = { names: table.players, own: table.players.indexOf(you.name), club: view };
      const game = { ...view.rules, rules: { ...view.rules.rules, ...table.rules } };
      await (await fetchPad()).startScoring(create, game, company);
    });
  return { open, busy, failure, fail, passphraseField: asked && field };
}

export async function sitDown(member: Standing, room: string): Promise<void> {
  try {
    await enter({ type: "join", room, ask_if_known: true, ...arrivalOf(member) });
  } catch (error) {
    if (!(error instanceof Refused && error.code === "name_at_table")) throw error;
    // The seat is on their other device. The table's own door knows how to ask for it.
    player.keepName(member.name);
    navigate(`r/${room}`);
  }
}

/** A member comes to a table under their name in the club, and its crest unless they chose one. */
function arrivalOf({ id, name }: Standing) {
  return { ...newcomer(name), crest: player.crest() ?? crestOf(id) };
}
