import { Button, Dialog } from "@/kit/ui";
import { editorWords } from "./words";

/** Asked when the editor is closed over changes, which a stray tap beside it is enough to do. */
export function Unsaved({ onStay, onDiscard }: { onStay(): void; onDiscard(): void }) {
  const words = editorWords().unsaved;
  return (
    <Dialog title={words.title} onClose={onStay}>
      <div className="button-row">
        <Button onClick={onDiscard}>{words.discard}</Button>
        <Button variant="brass" onClick={onStay}>
          {words.stay}
        </Button>
      </div>
    </Dialog>
  );
}
