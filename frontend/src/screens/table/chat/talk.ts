import { useEffect, useState } from "react";
import { notify } from "@/kit/ui/notify";
import { send, showRefusal } from "@/kit/server/connection";
import { explain } from "@/kit/server/refusals";
import { randomHex } from "@/kit/browser/random";
import { local } from "@/kit/browser/storage";
import { t } from "@/kit/i18n";
import type { TableLink } from "@/kit/net/link";
import type { Cheer } from "@/protocol";
import { useChatLines, useReadUpTo } from "./lines";

const MOST_MUTED = 100;
const MOST_UNSENT = 20;

export interface Line {
  /** The update that brought it. */
  seq: number;
  at: number;
  player: string;
  name: string;
  text: string;
}

export type Remark = { type: "chat"; text: string } | { type: "toast"; cheer: Cheer };

/** Something said here that the table has not heard: on its way, or refused for a `reason`. */
interface Unsent {
  id: string;
  remark: Remark;
  reason?: string;
}

export function wordsOf(remark: Remark): string {
  return remark.type === "chat" ? remark.text : t.app.chat.cheers[remark.cheer];
}

export interface Talk {
  /** Without the lines of whoever is muted. */
  lines: Line[];
  /** The name of everyone who has spoken, muted or not, by player. */
  speakers: [string, string][];
  unsent: Unsent[];
  /** Give an unsent line's `id` to try it again. */
  say(remark: Remark, id?: string): void;
  /** What is being typed. It is kept here so that it outlasts the panel. */
  draft: string;
  setDraft(text: string): void;
  unread: number;
  allMuted: boolean;
  muted: string[];
  muteAll(muted: boolean): void;
  mute(player: string, muted: boolean): void;
}

/** The table's chat and toasts. While the chat is not `open`, each new line shows for a moment. */
export function useTalk(link: TableLink, open: boolean, onOpen?: () => void): Talk {
  const { room, me } = link;
  const lines = useChatLines(link).map(({ event, ...when }) => ({
    ...when,
    ...event,
    name: event.name || t.game.someone,
    text: wordsOf(event),
  }));
  const read = useReadUpTo(room, open ? lines.at(-1)?.seq : undefined);
  const [unsent, setUnsent] = useState<Unsent[]>([]);
  const [draft, setDraft] = useState("");
  const [allMuted, setAllMuted] = useState(() => local.read("mute-all", false));
  const [muted, setMuted] = useState(() => local.read<string[]>("muted", []));
  const heard = lines.filter(
    ({ player }) => player === me || !(allMuted || muted.includes(player)),
  );
  const unread = heard.filter(
    ({ type, player, seq }) => type === "chat" && player !== me && seq > read,
  ).length;

  useEffect(
    () =>
      link.onUpdate(({ events }) => {
        for (const event of events) {
          if (event.type !== "chat" && event.type !== "toast") continue;
          const [player, name] = [event.player, event.name || t.game.someone];
          if (open || (player !== me && (allMuted || muted.includes(player)))) continue;
          notify({ kind: "speech", speaker: name, text: wordsOf(event), onTap: onOpen });
        }
      }),
    [link, me, open, onOpen, allMuted, muted],
  );

  function say(remark: Remark, id = randomHex(6)) {
    const others = (all: Unsent[]) => all.filter((each) => each.id !== id);
    setUnsent((all) => [...others(all), { id, remark }]);
    send(remark).then(
      () => setUnsent(others),
      (error) => {
        const reason = explain(error);
        setUnsent((all) => [...others(all), { id, remark, reason }].slice(-MOST_UNSENT));
        showRefusal(error);
      },
    );
  }

  return {
    unsent,
    say,
    draft,
    setDraft,
    lines: heard,
    speakers: lines.map(({ player, name }) => [player, name]),
    unread,
    allMuted,
    muted,
    muteAll(on) {
      setAllMuted(on);
      local.write("mute-all", on);
    },
    mute(player, on) {
      const others = muted.filter((each) => each !== player);
      const now = (on ? [...others, player] : others).slice(-MOST_MUTED);
      setMuted(now);
      local.write("muted", now);
    },
  };
}
