/** Typed text as the server stores it: composed, trimmed, and with single spaces. */
export function tidyText(typed: string): string {
  return typed.normalize().trim().replace(/\s+/g, " ");
}
