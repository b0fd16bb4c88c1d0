import type { ReactNode } from "react";
import { t } from "@/kit/i18n";
import type { TableLink } from "@/kit/net/link";
import { Icon, IconButton, Words } from "@/kit/ui";
import { useSecondsLeft } from "./useSecondsLeft";
import "./strip.css";

const HURRY_SECONDS = 5;

interface StripProps {
  /** `ending` for the game's last stage, `note` for a word to this player alone. */
  kind?: "ending" | "note";
  title?: string;
  text: string;
  onClose?: () => void;
  children?: ReactNode;
}

/** Something that stays true for a while, next to the buttons. */
export function Strip({ kind, title, text, onClose, children }: StripProps) {
  return (
    <div className="notice-strip" data-kind={kind}>
      <p key={text}>
        {title && <b>{`${title} `}</b>}
        <Words>{text}</Words>
      </p>
      {children}
      {onClose && (
        <IconButton icon="close" variant="quiet" label={t.game.notices.dismiss} onClick={onClose} />
      )}
    </div>
  );
}

interface ClockProps {
  link: TableLink;
  /** Until then, the clock stands at its full time. */
  since?: number;
  until: number;
  /** Leads up to the seconds. */
  text: string;
  /** It is this player who must hurry. */
  mine?: boolean;
  /** Only the seconds are shown, small enough to stand beside the headline. */
  compact?: boolean;
  children?: ReactNode;
}

/** Counts down to a time on the server's clock. */
export function Clock({ link, since = 0, until, text, mine, compact, children }: ClockProps) {
  const seconds = Math.min(useSecondsLeft(link, until), Math.ceil((until - since) / 1000));
  const hurry = seconds <= HURRY_SECONDS;
  return (
    <div className={compact ? "turn-clock" : "notice-strip"} data-urgent={hurry || undefined}>
      <Icon name="hourglass" />
      <p role="timer">
        <span className={compact ? "sr-only" : undefined}>
          <Words>{`${text} `}</Words>
        </span>
        <b translate="no">{t.game.notices.seconds(seconds)}</b>
      </p>
      <span className="sr-only" aria-live="assertive">
        {hurry && mine ? t.game.spoken.hurry : ""}
      </span>
      {children}
    </div>
  );
}
