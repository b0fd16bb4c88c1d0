import { useState } from "react";
import { navigate } from "@/kit/navigation/router";
import { showRefusal } from "@/kit/server/connection";
import type { MyGame } from "@/protocol";
import { askAsMe } from "@/features/player/ask";
import { reviewWords } from "@/features/backRoom/words";
import { Drill, type Exercise } from "./Drill";

/** Every mistake that is remembered, the costliest first. */
export function drillsIn(games: MyGame[]): Exercise[] {
  return games
    .flatMap(({ game, grade }) => grade?.mistakes.map((mistake) => ({ ...mistake, game })) ?? [])
    .sort((a, b) => b.cost - a.cost);
}

/** The mistakes not yet put right, or all of them once none is left. */
function sitting(games: MyGame[]): Exercise[] {
  const all = drillsIn(games);
  const open = all.filter(({ solved }) => !solved);
  return open.length ? open : all;
}

function note({ game, move }: Exercise, solved: boolean) {
  return askAsMe("PUT", `/games/${game}/drills/${move}`, { solved });
}

export function Drills({ games, onAnswered }: { games: MyGame[]; onAnswered(): void }) {
  const words = reviewWords().drill;
  const [exercises] = useState(() => sitting(games));
  const [place, setPlace] = useState(0);
  const exercise = exercises[place]!;
  const more = place + 1 < exercises.length;
  return (
    <Drill
      key={place}
      exercise={exercise}
      count={words.count(place + 1, exercises.length)}
      onFirstAnswer={(solved) => note(exercise, solved).then(onAnswered, showRefusal)}
      onward={{
        key: "N",
        label: more ? words.next : words.done,
        make: () => (more ? setPlace(place + 1) : navigate("games", { replace: true })),
      }}
    />
  );
}
