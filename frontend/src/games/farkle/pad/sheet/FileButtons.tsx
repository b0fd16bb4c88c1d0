import { download } from "@/kit/browser/download";
import { dayOf } from "@/kit/i18n/days";
import type { TableProps } from "@/kit/net/link";
import { Button } from "@/kit/ui";
import type { FarkleState } from "@/protocol";
import { keptGames, keptTables } from "../book/kept";
import { awayWords } from "../words";
import { sheetAsCsv } from "./csv";
import { useSheet } from "./useSheet";

const save = (file: File) => download(file, file.name);

/** Shares or saves a finished sheet as a CSV, which a club can import at any address. */
export function FileButtons({ link, state }: TableProps<FarkleState>) {
  const { sheet } = useSheet(link, state);
  if (!sheet?.columns.length) return null;
  const words = awayWords().file;
  function asFile() {
    const kept = keptGames.all()[link.room] ?? keptTables.all()[link.room];
    const ended = kept ? new Date(kept.written) : new Date();
    const name = `farkle-${dayOf(ended)}-${state.game?.slice(-4)}.csv`;
    return new File([sheetAsCsv(state, sheet!, ended)], name, { type: "text/csv" });
  }
  function share() {
    const file = asFile();
    navigator.share({ files: [file] }).catch((error: Error) => {
      if (error.name !== "AbortError") save(file);
    });
  }
  return (
    <>
      {"share" in navigator && (
        <Button icon="share" onClick={share}>
          {words.share}
        </Button>
      )}
      <Button icon="download" onClick={() => save(asFile())}>
        {words.save}
      </Button>
    </>
  );
}
