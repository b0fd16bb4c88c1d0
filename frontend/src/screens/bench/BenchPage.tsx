import { useState } from "react";
import { Study } from "@/features/backRoom/Study";
import { CopyLink } from "@/features/invite/CopyLink";
import { countOf, Stockroom } from "@/games/farkle/loadout";
import { useBackCloses } from "@/kit/navigation/useBackCloses";
import { address } from "@/kit/net/address";
import { Button, Parchment } from "@/kit/ui";
import { HAND, toQuery, useBench } from "./bench";
import { BestSix, useBest } from "./BestSix";
import { Collection } from "./Collection";
import { Rival } from "./Rival";
import { benchWords } from "./words";
import "./bench.css";

export default function BenchPage() {
  const words = benchWords();
  const [bench, change] = useBench();
  const { owned } = bench;
  const [adding, setAdding] = useState(false);
  useBackCloses(adding, () => setAdding(false));
  const best = useBest(owned, adding);

  const add = (kind: string) =>
    change((now) => (countOf(kind, now.owned) < HAND ? { owned: [...now.owned, kind] } : {}));
  const remove = (kind: string) =>
    change((now) => ({ owned: now.owned.filter((_, at) => at !== now.owned.lastIndexOf(kind)) }));

  return (
    <Study title={words.title} subtitle={words.subtitle}>
      <div className="study-columns bench">
        <Parchment nailed title={words.best} className="stack">
          {owned.length === 0 && <p className="centred">{words.begin}</p>}
          <Button variant="brass" icon="plus" onClick={() => setAdding(true)}>
            {words.add}
          </Button>
          <BestSix {...best} />
        </Parchment>
        <Rival
          {...bench}
          mine={best.fresh && !best.failure ? best.answer?.dice : undefined}
          searching={!best.fresh}
          onChange={(changes) => change(() => changes)}
        />
        {owned.length > 0 && <Collection owned={owned} onAdd={add} onRemove={remove} />}
        <Parchment title={words.link}>
          <CopyLink
            label={words.link}
            link={address(`bench${toQuery(bench)}`).href}
            shareText={words.title}
          />
        </Parchment>
      </div>
      {adding && (
        <Stockroom
          title={words.add}
          status={`${words.how} ${words.count(owned.length)}`}
          dice={owned}
          onTake={({ id }) => add(id)}
          onClose={() => setAdding(false)}
        />
      )}
    </Study>
  );
}
