import { useEffect, useState } from "react";
import { local } from "@/kit/browser/storage";
import { keepRecalling } from "@/kit/net/keepRecalling";
import type { TableLink } from "@/kit/net/link";
import { session } from "@/kit/server/connection";
import type { ChatLine, Tale } from "@/protocol";

const MOST_LINES = 100;
const MOST_TABLES = 30;

/** What has been said at the table. The server has kept what this page was not there to hear. */
export function useChatLines(link: TableLink): ChatLine[] {
  const [lines, setLines] = useState<ChatLine[]>([]);
  useEffect(() => {
    const ask = () => session.request({ type: "recall", chat: true }) as Promise<Tale>;
    return keepRecalling(link, ask, ({ chat = [], seq }, latest) =>
      setLines((live) => [...chat, ...live.filter((line) => line.seq > seq && line.seq <= latest)]),
    );
  }, [link]);
  useEffect(
    () =>
      link.onUpdate(({ events, seq }) => {
        for (const event of events) {
          if (event.type !== "chat" && event.type !== "toast") continue;
          const line = { seq, at: link.now(), event };
          setLines((all) => [...all.filter((each) => each.seq !== seq), line].slice(-MOST_LINES));
        }
      }),
    [link],
  );
  return lines;
}

/** The update up to which this browser has read a table's chat. It moves on to `shown`, if given. */
export function useReadUpTo(room: string, shown: number | undefined): number {
  const marks = () => local.read<[string, number][]>("chat-read", []);
  const [read, setRead] = useState(() => marks().find(([code]) => code === room)?.[1] ?? 0);
  if (shown !== undefined && shown !== read) setRead(shown);
  useEffect(() => {
    const others = marks().filter(([code]) => code !== room);
    if (read) local.write("chat-read", [[room, read], ...others].slice(0, MOST_TABLES));
  }, [room, read]);
  return read;
}
