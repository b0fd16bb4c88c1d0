import { useState } from "react";
import { player } from "@/kit/net/identity";

let draft: { typed: string; over: string } | undefined;

/** The name being typed at the door, kept from screen to screen until the stored name changes. */
export function useTypedName(): [string, (typed: string) => void] {
  const [name, setName] = useState(() =>
    draft?.over === player.name() ? draft.typed : player.name(),
  );
  return [
    name,
    (typed) => {
      keepDraft(typed);
      setName(typed);
    },
  ];
}

function keepDraft(typed: string): void {
  draft = { typed, over: player.name() };
}
