/** The picker's dice, which run ahead of the server's while its answers are on the way. */
export interface Draft {
  dice: readonly string[];
  /** The server's latest, joined. */
  heard: string;
  /** Picks that it has yet to confirm, joined, oldest first. */
  unconfirmed: string[];
}

export function draftOf(dice: readonly string[]): Draft {
  return { dice, heard: dice.join(), unconfirmed: [] };
}

export function afterPick(draft: Draft, dice: readonly string[]): Draft {
  return { ...draft, dice, unconfirmed: [...draft.unconfirmed, dice.join()] };
}

/** Dice that weren't picked here come from another device, or from new rules, and replace the draft. */
export function afterHearing(draft: Draft, dice: readonly string[]): Draft {
  const heard = dice.join();
  if (heard === draft.heard) return draft;
  const at = draft.unconfirmed.indexOf(heard);
  return at < 0 ? draftOf(dice) : { ...draft, heard, unconfirmed: draft.unconfirmed.slice(at + 1) };
}
