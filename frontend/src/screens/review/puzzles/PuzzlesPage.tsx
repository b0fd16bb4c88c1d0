import { useEffect, useState } from "react";
import { PageLink } from "@/kit/navigation/PageLink";
import { navigate, useRoute } from "@/kit/navigation/router";
import { useRead } from "@/kit/net/useRead";
import { showRefusal } from "@/kit/server/connection";
import { explain } from "@/kit/server/refusals";
import { Parchment } from "@/kit/ui";
import type { Me, Puzzle } from "@/protocol";
import { nameAt } from "@/games/farkle/study";
import { Study } from "@/features/backRoom/Study";
import { reviewWords } from "@/features/backRoom/words";
import { askAsMe } from "@/features/player/ask";
import { useMe } from "@/features/player/me";
import { useMyGames } from "@/features/player/myGames";
import { Exercise } from "./Exercise";
import { addressOf, mistakesIn, placeAfter, placeIn, type Place } from "./run";

/** An endless run of the solver's puzzles, with the player's own mistakes among them. */
export default function PuzzlesPage() {
  useRoute();
  const words = reviewWords().puzzles;
  const query = new URLSearchParams(location.search);
  const place = placeIn(query);
  const tried = query.get("tried") ?? undefined;
  const mine = useMyGames(useMe());
  const isMade = place && "number" in place;
  const made = useRead<Puzzle>(
    isMade ? `api/v1/puzzles/${place.level}/${place.number}` : undefined,
    { once: true },
  );
  const own = mistakesIn(mine.answer?.games ?? []).find(
    ({ game, move }) => place && "game" in place && game === place.game && move === place.move,
  );
  const [saving, setSaving] = useState<Promise<unknown>>();

  async function goOn(from?: Place) {
    const address = location.href;
    await saving;
    const me = ((await mine.refresh()) as Me | undefined) ?? mine.answer;
    // A second tap, or Back, may have come while the profile was being read.
    if (me && location.href === address)
      navigate(addressOf(placeAfter(from, me)), { replace: true });
  }
  const isLost = Boolean(mine.answer) && !isMade && !own;
  // eslint-disable-next-line react-hooks/exhaustive-deps -- once each time that the place is lost
  useEffect(() => void (isLost && goOn()), [isLost]);

  function answer(move: string, solved: boolean) {
    const [method, route] = own
      ? ["PUT", `/games/${own.game}/drills/${own.move}`]
      : ["POST", `/puzzles/${made.answer!.number}`];
    // A second try, with the answer seen, doesn't count.
    if (tried === undefined) setSaving(askAsMe(method, route, { solved }).catch(showRefusal));
    navigate(addressOf(place!, move), { replace: true });
  }

  const shared = place && {
    tried,
    onAnswer: answer,
    onRetry: () => navigate(addressOf(place, ""), { replace: true }),
    onNext: () => void goOn(place),
  };
  if (shared && own)
    return (
      <Exercise
        key={addressOf(place)}
        {...shared}
        title={words.own}
        about={words.aboutOwn}
        position={own.position}
        seats={own.seats}
        tempting={[words.then, own.played]}
        link={
          <PageLink to={`g/${own.game}?move=${own.move}`} className="button button-quiet">
            {words.game}
          </PageLink>
        }
      />
    );
  if (shared && made.answer) {
    const { level, number, position, natural, advice } = made.answer;
    return (
      <Exercise
        key={addressOf(place)}
        {...{ ...shared, position, advice }}
        title={words.number(number)}
        about={words.about}
        seats={position.scores.map((_, at) => ({ name: nameAt(at), crest: at }))}
        tempting={[words.natural, natural]}
        link={<b>{words.level(level)}</b>}
      />
    );
  }
  const failure = made.failure ?? mine.failure;
  return (
    <Study title={words.title}>
      <Parchment nailed className="centred">
        {failure ? <p role="alert">{explain(failure)}</p> : <p role="status">{words.laying}</p>}
      </Parchment>
    </Study>
  );
}
