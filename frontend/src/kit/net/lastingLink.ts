/**
 * The path in a pasted link to a club or for signing in. These outlast an address, so one that was
 * made for an earlier address works at this one. A home-screen app has no other place to paste it.
 */
export function lastingLink(typed: string): string | undefined {
  const club = /(?:^\s*|\/c\/)([\da-f]{32})\b/i.exec(typed)?.[1]?.toLowerCase();
  if (club) return `c/${club}${/#keeper=\w+/.exec(typed)?.[0] ?? ""}`;
  return /\/(me#\w+)/.exec(typed)?.[1];
}
