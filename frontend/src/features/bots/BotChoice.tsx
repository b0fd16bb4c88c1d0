import { t } from "@/kit/i18n";
import type { BotLevel } from "@/protocol";
import { Crest } from "@/kit/scene";
import { Button } from "@/kit/ui";
import "./bots.css";

const LEVELS: BotLevel[] = ["novice", "steady", "master"];

export function BotChoice({ onChoose }: { onChoose(level: BotLevel): void }) {
  return (
    <div className="stack">
      {LEVELS.map((bot, rank) => {
        const { name, level, about } = t.app.bots[bot];
        return (
          <Button key={bot} className="bot-choice" onClick={() => onChoose(bot)}>
            <Crest crest={0} bot={bot} size="2.9em" />
            <span>
              <span className="bot-name">{name}</span>{" "}
              <span className="bot-about">
                <span className="bot-rank" aria-hidden="true">
                  {"◆".repeat(rank + 1).padEnd(LEVELS.length, "◇")}
                </span>{" "}
                <strong>{`${level}.`}</strong> <span>{about}</span>
              </span>
            </span>
          </Button>
        );
      })}
    </div>
  );
}
