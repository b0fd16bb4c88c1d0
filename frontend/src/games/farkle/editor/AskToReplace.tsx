import type { Game } from "@/features/houseRules/game";
import { Button, Dialog, isolate, Words } from "@/kit/ui";
import { editorWords } from "./words";

interface AskProps {
  saved: Game;
  onAnswer(answer: "once" | "replace"): void;
  onClose(): void;
}

export function AskToReplace({ saved, onAnswer, onClose }: AskProps) {
  const words = editorWords().replace;
  return (
    <Dialog title={<Words>{words.title(isolate(saved.rules_name!))}</Words>} onClose={onClose}>
      <div className="stack">
        <p>{words.why}</p>
        <Button variant="brass" onClick={() => onAnswer("once")}>
          {words.once}
        </Button>
        <Button onClick={() => onAnswer("replace")}>{words.replace}</Button>
        <Button variant="quiet" onClick={onClose}>
          {words.rename}
        </Button>
      </div>
    </Dialog>
  );
}
