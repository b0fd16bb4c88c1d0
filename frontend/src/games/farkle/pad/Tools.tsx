import { useState } from "react";
import { useKeys } from "@/kit/browser/keys";
import type { Scene } from "../animation/steps";
import { seatToUndo } from "../undo";
import { t } from "@/kit/i18n";
import type { TableLink } from "@/kit/net/link";
import { useMove } from "@/kit/tabletop/controls/useMove";
import { Button, useTapGuard, type IconName } from "@/kit/ui";
import SheetDialog from "./sheet/SheetDialog";
import { hasBegun, type Entering } from "./useWay";
import { bookWords } from "./words";
import "./tools.css";

interface Tool {
  icon: IconName;
  text: string;
  /** Its name for a screen reader, where that says more. */
  label?: string;
  key: string;
  use?: () => void;
}

/** The other ways in which the seat to move could be played. */
function otherWays({ seat, way, choose }: Entering, { state }: Scene, me: string): Tool[] {
  if (!seat || state.paused) return [];
  const words = bookWords().tools;
  const own = seat.owner === me;
  const begun = hasBegun(state);
  const unless = (barred: boolean, to: Parameters<typeof choose>[0]) =>
    barred ? undefined : () => choose(to);
  if (way === "server") {
    const text = own ? words.realDice : words.scoreFor(seat.name);
    return [{ icon: "quill", text, key: "W", use: unless(begun && !state.turn.typed, "typed") }];
  }
  const other = way === "total" ? "faces" : "total";
  const retype: Tool = {
    icon: other === "faces" ? "die" : "quill",
    text: words[other],
    key: "D",
    use: unless(begun || state.phase === "ordering", other),
  };
  // A tournament keeps such a seat for someone who has come with no phone.
  if (state.fixture && seat.for_another && !own) return [retype];
  return [
    retype,
    {
      icon: own ? "tankard" : "people",
      text: own ? words.server : words.handBack,
      key: "W",
      use: unless(begun && own, "server"),
    },
  ];
}

interface ToolsProps {
  link: TableLink;
  scene: Scene;
  entering: Entering;
  alone?: boolean;
}

/** What a scorer needs besides the pad: undo, the sheet, and how the turn is entered. */
export function Tools({ link, scene, entering, alone }: ToolsProps) {
  const { state } = scene;
  const words = bookWords().tools;
  const [sheetOpen, setSheetOpen] = useState(false);
  const { sent, send } = useMove(link, String(state.step));
  const undone = seatToUndo(state, link.me);
  const guard = useTapGuard(`${state.step} ${entering.way}`);
  const tools: Tool[] = [
    {
      icon: "undo",
      text: words.undo,
      label: undone && words.undoFor(undone.name),
      key: "U",
      use:
        undone && !sent && !scene.busy ? () => send({ type: "undo", step: state.step }) : undefined,
    },
    {
      icon: "scroll",
      text: words.sheet,
      label: t.variants.sheet,
      key: "S",
      use: () => setSheetOpen(true),
    },
    ...otherWays(entering, scene, link.me).filter(({ key }) => !alone || key === "D"),
  ];
  useKeys((key) => tools.find((tool) => tool.key.toLowerCase() === key)?.use);
  return (
    <>
      <div className="book-tools" role="group" aria-label={words.label} {...guard}>
        {tools.map(({ icon, text, label, key, use }) => (
          <Button
            key={key}
            icon={icon}
            aria-label={label}
            aria-keyshortcuts={key}
            aria-disabled={!use}
            onClick={use}
          >
            {text}
          </Button>
        ))}
      </div>
      {sheetOpen && <SheetDialog link={link} state={state} onClose={() => setSheetOpen(false)} />}
    </>
  );
}
