import { askIsThatYou } from "@/features/comingBack/question";
import { t } from "@/kit/i18n";
import { Button, Dialog, isolate } from "@/kit/ui";

interface NamesakeProps {
  name: string;
  /** The name is that of a member of the table's club, rather than of a seat or a scorer. */
  isMember: boolean;
  onYes(): void;
  onNo(): void;
  onClose(): void;
}

/** For someone who gives a name that the table knows from another device. */
export function Namesake({ name, isMember, onYes, onNo, onClose }: NamesakeProps) {
  const words = t.app.door;
  function comeBackWhole() {
    onClose();
    askIsThatYou(name);
  }
  return (
    <Dialog title={words.isThatYou} onClose={onClose}>
      <div className="stack">
        <p>{(isMember ? words.member : words.namesake)(isolate(name))}</p>
        <Button variant="brass" icon="chair" onClick={onYes}>
          {words.thatIsMe}
        </Button>
        <Button icon="key" onClick={comeBackWhole}>
          {words.withMyGames}
        </Button>
        <Button onClick={onNo}>{isMember ? words.amGuest : words.notMe}</Button>
      </div>
    </Dialog>
  );
}
