import { useDebounced, useLatest, useRead } from "@/kit/net/useRead";
import { postJson } from "@/kit/net/http";
import { Refused } from "@/kit/net/link";
import { explain } from "@/kit/server/refusals";
import type {
  BestQuestion,
  CatalogueCharm,
  CatalogueDie,
  DiceCatalogue,
  LoadoutWorth,
  WorthQuestion,
} from "@/protocol";
import { diceWords } from "./words";

/** The rules by which dice are valued. By default, those of the preset `loaded`. */
export type Game = Pick<WorthQuestion, "preset" | "rules">;

/** Taps that follow faster than this make one question, since the server counts them. */
const SETTLE_MS = 150;

function useListing(wanted: boolean): DiceCatalogue | undefined {
  return useRead<DiceCatalogue>(wanted ? "api/v1/dice" : undefined, { once: true }).answer;
}

/** Undefined until the server has answered. */
export function useCatalogue(wanted = true): CatalogueDie[] | undefined {
  return useListing(wanted)?.dice;
}

export function useCharms(wanted = true): CatalogueCharm[] | undefined {
  return useListing(wanted)?.charms;
}

/** Until `fresh`, the worth is that of the dice before. */
export function useWorth(dice: readonly string[], { preset, rules }: Game = {}) {
  const body = useDebounced({ dice: [...dice].sort(), preset, rules }, SETTLE_MS);
  const { answer, failure, fresh } = useLatest(
    useRead<LoadoutWorth>(body && "api/v1/dice/worth", { body, once: true }),
  );
  return { worth: failure ? undefined : answer, failure, fresh };
}

export function askBest(question: BestQuestion): Promise<LoadoutWorth> {
  return postJson("api/v1/dice/best", question);
}

/** Why some dice could not be rated. Those that never farkle are not wrong, as other `bad_dice` are. */
export function whyUnrated(error: unknown): string {
  const isEndless = error instanceof Refused && error.why?.reason === "endless_turn";
  return isEndless ? diceWords().endless : explain(error);
}
