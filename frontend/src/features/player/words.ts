import { language } from "@/kit/i18n";
import { profile as de } from "@/kit/i18n/de/lazy/profile";
import { profile as en } from "@/kit/i18n/en/lazy/profile";
import { profile as es } from "@/kit/i18n/es/lazy/profile";
import { profile as fr } from "@/kit/i18n/fr/lazy/profile";
import { Refused } from "@/kit/net/link";

/** Kept out of `t`, so that a first visit doesn't fetch it. */
export function profileWords() {
  return { en, es, de, fr }[language];
}

/** Rejects with the refusals that only these screens meet, put into the player's language. */
export function inOurWords(error: unknown): never {
  const sentences: Record<string, string> = profileWords().refusal;
  if (!(error instanceof Refused && Object.hasOwn(sentences, error.code))) throw error;
  throw new Refused(error.code, sentences[error.code]!);
}
