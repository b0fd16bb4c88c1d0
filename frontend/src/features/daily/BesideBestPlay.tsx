import { soloWords } from "./words";

export function BesideBestPlay({ score, bestPlay }: { score: number; bestPlay?: number }) {
  const words = soloWords();
  if (bestPlay === undefined) return <p className="centred soft">{words.working}</p>;
  const lead = score - bestPlay;
  return (
    <p className="centred">
      {lead > 0 ? words.ahead(lead) : lead < 0 ? words.behind(-lead) : words.level}
    </p>
  );
}
