import { t } from "@/kit/i18n";
import { Refused } from "@/kit/net/link";
import type { ErrorCode } from "@/protocol";

/** Codes with too many causes for one sentence: the server's own words follow ours. */
const BROAD = new Set(["bad_message", "bad_rules", "bad_dice", "bad_position"]);

/** Why something was refused, in the player's language. */
export function explain(error: unknown): string {
  if (!(error instanceof Refused)) {
    reportError(error);
    return t.app.refusal.internal;
  }
  if (!Object.hasOwn(t.app.refusal, error.code)) return error.message;
  const sentence = t.app.refusal[error.code as ErrorCode];
  return BROAD.has(error.code) ? `${sentence} ${error.message}` : sentence;
}
