import type { Scene } from "../../animation/steps";
import { t } from "@/kit/i18n";
import type { TableLink } from "@/kit/net/link";
import type { ScoreSheet } from "@/protocol";
import { variables } from "@/kit/ui/variables";
import { Grid } from "./Sheet";
import { useSheet } from "./useSheet";
import "./bigSheet.css";

const BANNERS = ["last_round", "overtime", "won"];
/** More columns than this take the scoreboard's room too. */
const MOST_BESIDE_SCORES = 6;

/** While turns are written in whole, the table has no dice to show. */
export function hasNoDiceToShow({ turn, busy, moment }: Scene, sheet: ScoreSheet): boolean {
  const turns = sheet.rounds.flatMap(({ entries }) => entries);
  const last = turns.filter(({ kind }) => kind === "bank" || kind === "farkle").at(-1);
  const idle = !busy && !turn.dice.length && !turn.aside.length;
  return last?.typed === "total" && idle && !BANNERS.includes(moment?.type ?? "");
}

/** On a television, the latest rounds of the sheet lie in the table's place. */
export function BigSheet({ link, scene }: { link: TableLink; scene: Scene }) {
  const { sheet } = useSheet(link, scene.state);
  if (!sheet || !hasNoDiceToShow(scene, sheet)) return null;
  const columns = sheet.columns.length;
  return (
    <section
      className="parchment big-sheet"
      aria-label={t.variants.sheet}
      data-wide={columns > MOST_BESIDE_SCORES || undefined}
      style={variables({ columns })}
    >
      <div tabIndex={0} ref={(paper) => void paper?.scrollTo(0, paper.scrollHeight)}>
        <Grid sheet={sheet} winners={scene.state.winners} table={scene.state} />
      </div>
    </section>
  );
}
