import { useState, type ComponentProps } from "react";
import { clubWords } from "@/features/clubs/words";
import { listOf } from "@/kit/i18n/format";
import { sendJson } from "@/kit/net/http";
import { player } from "@/kit/net/identity";
import { ErrorNote, holdTaps, isolate, Words } from "@/kit/ui";
import type { Champion, MovedTitle, MovedTitles } from "@/protocol";
import { ActDialog } from "./ActDialog";
import { seasonName, useClub, type ClubCommand } from "./club";
import { ChangedFinalNote } from "./tournaments/keeping/ChangedFinalNote";

const NOTHING: MovedTitles = { titles: [] };
const movesAny = ({ titles, changed_final }: MovedTitles) => titles.length > 0 || changed_final;

interface AmendDialogProps extends Omit<ComponentProps<typeof ActDialog>, "onAct"> {
  command: ClubCommand;
  /** What is wrong with the form. It is said once the keeper tries to send it. */
  fault?: string;
  onAmended?(): void;
}

/** Changes the club's books. If that would move a title or a finalist, it says so and waits for a second tap. */
export function AmendDialog({ command, fault, onAmended, children, ...dialog }: AmendDialogProps) {
  const { link, view, act } = useClub();
  const [tried, setTried] = useState(false);
  const [warned, setWarned] = useState<{ of: string; moved: MovedTitles }>();
  const words = clubWords().titles;
  const asked = JSON.stringify(command);
  const moved = warned?.of === asked ? warned.moved : NOTHING;

  async function preview(): Promise<MovedTitles> {
    if (view.seasons.length < 2 && !view.tournaments) return NOTHING;
    const body = { ...command, id: "preview", club: link };
    const path = `api/v1/clubs/${link}/preview`;
    return sendJson<MovedTitles>("POST", path, player.token(), body);
  }
  async function amend() {
    setTried(true);
    if (fault) return false;
    // Asked again at the second tap, since another keeper may have changed the books meanwhile.
    const moving = await preview();
    if (movesAny(moving) && JSON.stringify(moving) !== JSON.stringify(moved)) {
      setWarned({ of: asked, moved: moving });
      holdTaps();
      return false;
    }
    await act(command);
    onAmended?.();
  }

  return (
    <ActDialog {...dialog} action={movesAny(moved) ? words.anyway : dialog.action} onAct={amend}>
      {children}
      {tried && fault && <ErrorNote>{fault}</ErrorNote>}
      {moved.changed_final && <ChangedFinalNote {...moved.changed_final} />}
      <TitleWarnings titles={moved.titles} />
    </ActDialog>
  );
}

export function TitleWarnings({ titles }: { titles: MovedTitle[] }) {
  return titles.map((title) => (
    <ErrorNote key={title.season}>
      <Words>{movedInWords(title)}</Words>
    </ErrorNote>
  ));
}

function movedInWords({ season, name, before, after }: MovedTitle): string {
  const words = clubWords().titles;
  const names = (champions: Champion[]) =>
    listOf(champions.map((each) => isolate(each.name))) || words.nobody;
  return words.moves(seasonName({ number: season, name }), names(before), names(after));
}
