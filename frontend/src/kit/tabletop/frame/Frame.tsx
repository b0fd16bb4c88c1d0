import type { ReactNode } from "react";
import { t } from "@/kit/i18n";
import { useMuted } from "@/kit/sound";
import { IconButton } from "@/kit/ui";
import type { Slots } from "./slots";
import { useKeptFocus } from "./useKeptFocus";
import "./frame.css";

interface FrameProps extends Omit<Slots, "coach"> {
  className?: string;
  title: string;
  subtitle?: ReactNode;
  rules: ReactNode;
  notices?: ReactNode;
  table: ReactNode;
  onTapTable?: () => void;
  controls: ReactNode;
  coach?: ReactNode;
  messages: ReactNode;
  scores: ReactNode;
}

function MuteButton() {
  const [muted, setMuted] = useMuted();
  return (
    <IconButton
      icon={muted ? "muted" : "sound"}
      label={t.game.mute}
      aria-pressed={muted}
      onClick={() => setMuted(!muted)}
    />
  );
}

/** Where the parts of a game stand, from a phone to a television. */
export function Frame(parts: FrameProps) {
  const focus = useKeptFocus();
  return (
    <main
      className={["game", parts.bigScreen && "game-big", parts.className].filter(Boolean).join(" ")}
      {...focus}
    >
      <header className="game-bar">
        <h1>
          <span>{parts.title}</span> <small>{parts.subtitle}</small>
        </h1>
        <div className="game-menu">
          {parts.rules}
          <MuteButton />
          {parts.menu}
        </div>
      </header>
      <div className="game-stage" onClick={parts.onTapTable}>
        {parts.table}
      </div>
      <div className="game-controls">
        {parts.banner}
        {parts.notices}
        {parts.controls}
      </div>
      <div className="game-side game-talk">
        {parts.extras}
        {parts.coach}
        {parts.messages}
      </div>
      {/* It may scroll, and holds nothing else that a keyboard could reach. */}
      <div className="game-side game-scores" tabIndex={0}>
        {parts.scores}
      </div>
    </main>
  );
}
