/**
 * The name under which the scorer opens the table. A seat of that name counts as their own, so one
 * who only keeps the score must not borrow a player's. Undefined if nobody plays.
 */
export function scorerAmong(players: string[], known: string): string | undefined {
  const name = known.trim();
  const own = players.find((each) => each.toLowerCase() === name.toLowerCase());
  return players[0] && (own ?? (name || players[0]));
}
