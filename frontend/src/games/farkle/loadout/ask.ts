import { useEffect, useState } from "react";
import { useAnswer } from "@/kit/net/asking/useAnswer";
import { getJson, postJson } from "@/kit/net/http";
import type {
  BestQuestion,
  CatalogueDie,
  DiceCatalogue,
  LoadoutWorth,
  WorthQuestion,
} from "@/protocol";

/** The rules by which dice are valued. By default, those of the preset `loaded`. */
export type Game = Pick<WorthQuestion, "preset" | "rules">;

/** Taps that follow faster than this make one question, since the server counts them. */
const SETTLE_MS = 150;

let catalogue: CatalogueDie[] | undefined;
/** By the question, as JSON. */
const worths = new Map<string, LoadoutWorth>();

async function askCatalogue(): Promise<CatalogueDie[]> {
  return (catalogue ??= (await getJson<DiceCatalogue>("api/v1/dice")).dice);
}

/** Undefined until the server has answered. */
export function useCatalogue(wanted = true): CatalogueDie[] | undefined {
  return useAnswer(askCatalogue, wanted ? "catalogue" : undefined).answer?.reply ?? catalogue;
}

async function askWorth(question: string): Promise<LoadoutWorth> {
  if (!worths.has(question))
    worths.set(question, await postJson("api/v1/dice/worth", JSON.parse(question)));
  return worths.get(question)!;
}

/** Until `fresh`, the worth is that of the dice before. */
export function useWorth(dice: readonly string[], { preset, rules }: Game = {}) {
  const wanted = JSON.stringify({ dice: [...dice].sort(), preset, rules });
  const [asked, ask] = useState(wanted);
  useEffect(() => {
    const timer = setTimeout(() => ask(wanted), worths.has(wanted) ? 0 : SETTLE_MS);
    return () => clearTimeout(timer);
  }, [wanted]);
  const { answer, fresh } = useAnswer(askWorth, asked);
  return { worth: answer?.reply, failure: answer?.failure, fresh: fresh && asked === wanted };
}

export function askBest(question: BestQuestion): Promise<LoadoutWorth> {
  return postJson("api/v1/dice/best", question);
}
