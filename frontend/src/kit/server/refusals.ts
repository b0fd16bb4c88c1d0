import { language, t } from "@/kit/i18n";
import type { Reasons } from "@/kit/i18n/reasons";
import { Refused } from "@/kit/net/link";
import type { Why } from "@/protocol";

/** Codes with too many causes for one sentence. */
const BROAD = new Set(["bad_message", "bad_rules", "bad_dice", "bad_position"]);

function lookUp<Value>(table: Record<string, Value>, key = ""): Value | undefined {
  return Object.hasOwn(table, key) ? table[key] : undefined;
}

function causeOf({ reason, figure = 0, rule }: Why, more: Reasons<string>) {
  const sentence = lookUp({ ...t.app.rules.reasons, ...more }, reason);
  return sentence?.(figure, lookUp(t.app.rules.rule, rule) ?? "");
}

/**
 * Why something was refused, in the player's language. `more` has the reasons that only one screen
 * meets. A code that we have no words for is the page's own, and brings its sentence along.
 */
export function explain(error: unknown, more: Reasons<string> = {}): string {
  if (!(error instanceof Refused)) {
    reportError(error);
    return t.app.refusal.internal;
  }
  const sentence = lookUp(t.app.refusal, error.code);
  if (!sentence) return error.message;
  // The server's own sentences are English.
  const servers = BROAD.has(error.code) && language === "en" && error.message;
  const cause = (error.why && causeOf(error.why, more)) ?? servers;
  return cause ? `${sentence} ${cause}` : sentence;
}
