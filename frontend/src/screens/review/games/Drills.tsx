import { useState } from "react";
import { navigate } from "@/kit/navigation/router";
import { pastGames, type PastGame } from "@/features/history/stored";
import { reviewWords } from "@/features/backRoom/words";
import { Drill, type Exercise } from "./Drill";

/** Every mistake that is remembered, the costliest first. */
export function drillsIn(games: PastGame[]): Exercise[] {
  return games
    .flatMap(({ game, grade }) => grade?.mistakes.map((mistake) => ({ ...mistake, game })) ?? [])
    .sort((a, b) => b.cost - a.cost);
}

/** The mistakes not yet put right, or all of them once none is left. */
function sitting(): Exercise[] {
  const all = drillsIn(pastGames.all());
  const open = all.filter(({ solved }) => !solved);
  return open.length ? open : all;
}

function note({ game, move }: Exercise, solved: boolean): void {
  pastGames.amend(game, ({ grade }) => ({
    grade: grade && {
      ...grade,
      mistakes: grade.mistakes.map((each) => (each.move === move ? { ...each, solved } : each)),
    },
  }));
}

export function Drills() {
  const words = reviewWords().drill;
  const [exercises] = useState(sitting);
  const [place, setPlace] = useState(0);
  const exercise = exercises[place]!;
  const more = place + 1 < exercises.length;
  return (
    <Drill
      key={place}
      exercise={exercise}
      count={words.count(place + 1, exercises.length)}
      onFirstAnswer={(solved) => note(exercise, solved)}
      onward={{
        key: "N",
        label: more ? words.next : words.done,
        make: () => (more ? setPlace(place + 1) : navigate("games", { replace: true })),
      }}
    />
  );
}
