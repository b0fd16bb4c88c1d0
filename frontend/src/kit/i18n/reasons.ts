/** For each cause that a refusal's `why` can name, a sentence from its figure and its rule's label. */
export type Reasons<Reason extends string> = Record<Reason, (n: number, rule: string) => string>;
