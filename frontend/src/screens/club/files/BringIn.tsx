import { useState } from "react";
import { ChooseFile } from "@/features/clubs/ChooseFile";
import { randomHex } from "@/kit/browser/random";
import { useAnswer, useLatest } from "@/kit/net/useRead";
import { ConfirmDialog } from "@/kit/server/ConfirmDialog";
import { notify } from "@/kit/ui/notify";
import type { ImportReport } from "@/protocol";
import { useClub } from "../club";
import { Faults } from "./Faults";
import { Report } from "./Report";
import { bringIn, type Choices } from "./requests";
import { fileWords } from "./words";
import "./files.css";

/** A keeper picks a file, sees what it would do, and confirms. */
export function BringIn({ given, onClose }: { given?: File; onClose(): void }) {
  const [picked, setPicked] = useState(() => ({ file: given, key: randomHex(8) }));
  const pick = (file: File) => setPicked({ file, key: randomHex(8) });
  return (
    <BringInDialog key={picked.key} id={picked.key} {...{ file: picked.file, pick, onClose }} />
  );
}

interface BringInDialogProps {
  /** Tells this picking of a file from every other, since the file may have been edited between. */
  id: string;
  file?: File;
  pick(file: File): void;
  onClose(): void;
}

function BringInDialog({ id, file, pick, onClose }: BringInDialogProps) {
  const { link } = useClub();
  const [choices, setChoices] = useState<Choices>({ names: {} });
  const [bringing, setBringing] = useState(false);
  const preview = () => bringIn(link, file!, choices, true);
  const { answer, failure, fresh } = useLatest(useAnswer(file && [id, choices], preview));
  const words = fileWords();

  async function bring() {
    setBringing(true);
    const done = await bringIn(link, file!, choices, false).finally(() => setBringing(false));
    notify({ kind: "offer", text: words.brought(done.games ?? 0) });
  }
  return (
    <ConfirmDialog
      title={words.bringIn}
      action={words.action}
      ready={fresh && !failure && addsSomething(answer)}
      onAct={bring}
      onClose={onClose}
    >
      {!file && <p>{words.about}</p>}
      <ChooseFile label={words.choose} file={file} onFile={pick} />
      {!file && <p className="small-print">{words.layouts}</p>}
      <Faults failure={failure} choices={choices} onChoose={setChoices} />
      {answer && <Report report={answer} choices={choices} onChoose={setChoices} />}
      <p role="status" className="small-print">
        {bringing ? words.bringing : file && !fresh && words.reading}
      </p>
    </ConfirmDialog>
  );
}

function addsSomething({ games, tallies, whole_club, names }: ImportReport = {}): boolean {
  return Boolean(games || tallies || whole_club || names?.some((one) => one.becomes === "new"));
}
