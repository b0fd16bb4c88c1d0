import { useEffect, useRef, type FormEvent } from "react";
import { t } from "@/kit/i18n";
import type { TableProps } from "@/kit/net/link";
import type { Cheer } from "@/protocol";
import { Crest } from "@/kit/scene";
import { seatOf, seatsOf } from "@/kit/net/state";
import { Button, IconButton, Tick } from "@/kit/ui";
import { wordsOf, type Talk } from "./talk";
import "./chat.css";

const LONGEST_MESSAGE = 400;

type ChatProps = TableProps & { talk: Talk; onClose(): void };

/** Not modal: the game goes on beside it. */
export function Chat({ link, state, talk, onClose }: ChatProps) {
  const panel = useRef<HTMLDivElement>(null);
  const log = useRef<HTMLDivElement>(null);
  const words = t.app.chat;
  const latest = talk.lines.at(-1)?.seq;

  useEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    // On a touch screen the keyboard would cover the toasts.
    const field = matchMedia("(pointer: fine)").matches && panel.current?.querySelector("input");
    (field || panel.current)?.focus({ preventScroll: true });
    panel.current?.querySelector("form")?.scrollIntoView({ block: "nearest" });
    return () => opener?.focus({ preventScroll: true });
  }, []);
  useEffect(() => {
    log.current?.scrollTo(0, log.current.scrollHeight);
  }, [latest, talk.unsent]);

  function say(event: FormEvent) {
    event.preventDefault();
    if (!talk.draft.trim()) return;
    talk.say({ type: "chat", text: talk.draft });
    talk.setDraft("");
  }

  return (
    <div
      ref={panel}
      className="chat parchment"
      role="dialog"
      aria-label={words.title}
      tabIndex={-1}
      onKeyDown={(event) => {
        event.stopPropagation();
        if (event.key === "Escape" && !event.nativeEvent.isComposing) onClose();
      }}
    >
      <h2>{words.title}</h2>
      <div ref={log} className="chat-log" role="log" aria-label={words.title} tabIndex={0}>
        {talk.lines.map(({ seq, player, name, text }) => {
          const seat = seatOf(state, player);
          return (
            <p key={seq}>
              {seat && <Crest {...seat} size="0.95em" />}{" "}
              <bdi className="chat-speaker" translate="no">
                {name}
              </bdi>{" "}
              <bdi>{text}</bdi>
            </p>
          );
        })}
        {talk.unsent.map(({ id, remark, reason }) => (
          <p key={id} className="chat-unsent">
            <bdi>{wordsOf(remark)}</bdi>{" "}
            <small>{reason ? `${words.notSent} ${reason}` : words.sending}</small>{" "}
            {reason && (
              <Button variant="quiet" onClick={() => talk.say(remark, id)}>
                {words.resend}
              </Button>
            )}
          </p>
        ))}
        {talk.lines.length + talk.unsent.length === 0 && (
          <p className="small-print">{talk.allMuted ? words.allMuted : words.empty}</p>
        )}
      </div>
      <form className="chat-form" onSubmit={say}>
        <input
          aria-label={words.message}
          placeholder={words.message}
          dir="auto"
          autoComplete="off"
          enterKeyHint="send"
          maxLength={LONGEST_MESSAGE}
          value={talk.draft}
          onChange={(event) => talk.setDraft(event.target.value)}
        />
        <IconButton type="submit" variant="brass" icon="send" label={words.send} />
        <IconButton icon="close" label={words.close} onClick={onClose} />
      </form>
      <div className="chat-toasts" role="group" aria-label={words.toasts}>
        {(Object.keys(words.cheers) as Cheer[]).map((cheer) => (
          // The second click of a double click would say it twice.
          <Button
            key={cheer}
            onClick={(event) => event.detail < 2 && talk.say({ type: "toast", cheer })}
          >
            {words.cheers[cheer]}
          </Button>
        ))}
      </div>
      <Muting link={link} state={state} talk={talk} />
    </div>
  );
}

function Muting({ link, state, talk }: Omit<ChatProps, "onClose">) {
  const words = t.app.chat;
  const names = new Map(talk.speakers);
  for (const { id, name } of state.watchers ?? []) if (name) names.set(id, name);
  for (const { owner, bot } of seatsOf(state))
    if (!bot) names.set(owner, seatOf(state, owner)!.name);
  names.delete(link.me);
  return (
    <details className="fold">
      <summary>{talk.allMuted ? words.allMuted : words.muting}</summary>
      <Tick label={words.muteAll} ticked={talk.allMuted} onTick={talk.muteAll} />
      {[...names].map(([id, name]) => (
        <Tick
          key={id}
          label={words.mute(name)}
          ticked={talk.muted.includes(id)}
          onTick={(ticked) => talk.mute(id, ticked)}
        />
      ))}
    </details>
  );
}
