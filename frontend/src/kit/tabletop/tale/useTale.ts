import { useCallback, useEffect, useEffectEvent, useState } from "react";
import { listOf } from "@/kit/i18n/format";
import { useLanguage } from "@/kit/i18n/language";
import { keepRecalling } from "@/kit/net/keepRecalling";
import type { TableLink } from "@/kit/net/link";
import type { State, TableEvent, Tale, ToldMove } from "@/protocol";
import type { Narrator } from "./narration";
import { newStory, retold, withLine, withLog } from "./story";

function lineOf<S extends State>(event: TableEvent, state: S, narrate: Narrator<S>) {
  const tell = () => narrate(event, state) ?? "";
  return { kind: event.type, text: tell(), tell };
}

/**
 * The tale of this game, and the way to add to it. It is rebuilt from the game's log on arrival
 * and after missed updates; `recalled` holds that log's moves.
 */
export function useTale<S extends State>(
  link: TableLink,
  state: S,
  narrate: Narrator<S>,
  welcome: () => string,
) {
  const [story, setStory] = useState(() => newStory(welcome));
  const language = useLanguage();
  const [toldIn, setToldIn] = useState(language);
  if (toldIn !== language) {
    setToldIn(language);
    setStory(retold);
  }
  const [recalled, setRecalled] = useState<ToldMove[]>([]);
  // An event is told when its dice have settled, which is after its update has gone by.
  const [seqOf] = useState(() => new WeakMap<TableEvent, number>());

  const rebuild = useEffectEvent(({ moves, seq }: Tale, latest: number) => {
    const log = moves
      .flatMap((move) => move.events)
      .map((event) => lineOf(event, state, narrate))
      .filter((line) => line.text);
    setStory((old) => (log.length ? withLog(old, log, seq, latest) : { ...old, recalledTo: -1 }));
    setRecalled(moves);
  });
  useEffect(() => keepRecalling(link, () => link.recall(), rebuild), [link]);
  useEffect(
    () => link.onUpdate(({ seq, events }) => events.forEach((event) => seqOf.set(event, seq))),
    [link, seqOf],
  );
  // The browser's first list is slow to make, and would otherwise hold up the opening throw.
  useEffect(() => void listOf([]), [language]);

  const tell = useCallback(
    (events: TableEvent[], after: S) => {
      for (const event of events) {
        const [line, seq] = [lineOf(event, after, narrate), seqOf.get(event) ?? Infinity];
        if (line.text) setStory((old) => withLine(old, line, seq));
      }
    },
    [narrate, seqOf],
  );
  return { lines: story.lines, tell, recalled };
}
