import { download } from "@/kit/browser/download";
import { ConfirmDialog } from "@/kit/server/ConfirmDialog";
import { clubWords } from "@/features/clubs/words";
import { useClub } from "../club";
import { wholeClub } from "./requests";
import { fileWords } from "./words";

export function SaveClub({ onClose }: { onClose(): void }) {
  const { link, view } = useClub();
  const words = clubWords();
  const save = async () => download(await wholeClub(link), `${view.name}.farkle`);
  return (
    <ConfirmDialog
      title={words.settings.saveClub}
      action={words.save}
      onAct={save}
      onClose={onClose}
    >
      <p>{fileWords().saveAbout}</p>
    </ConfirmDialog>
  );
}
