import { act, screen } from "@testing-library/react";
import { expect, test } from "vitest";
import { soloWords } from "@/features/daily/words";
import { refreshProfile } from "@/features/player/me";
import { t } from "@/kit/i18n";
import { session } from "@/kit/server/connection";
import { farkle, seats } from "@/testing/fixtures";
import { show } from "@/testing/show";
import { FakeTavern, ROOM } from "@/testing/tavern";
import SoloResult from "./SoloResult";
import { TEN_TURNS } from "./tenTurns";
import ToBeat from "./ToBeat";

const LAST_TURN = farkle({ ...TEN_TURNS, game: "ten", players: seats(1, { a: { score: 5000 } }) });
const OVER = farkle({ ...LAST_TURN, phase: "finished", winners: ["a"], waiting_for: [] });
const ME = { player: "a", name: "", clubs: [], tables: [], games: [] };

test("a new best is told, though the profile counts it while the last farkle is on show", async () => {
  const tavern = new FakeTavern();
  tavern.routes["GET /me"] = { ...ME, best_ten_turns: 3000 };
  await tavern.lay(LAST_TURN);
  await show(<ToBeat state={LAST_TURN} />, { at: `r/${ROOM}` });
  act(() => session.visit(ROOM));
  await screen.findByText(soloWords().yourBest(3000));

  await tavern.lay(OVER);
  tavern.routes["GET /me"] = { ...ME, best_ten_turns: 5000 };
  await act(refreshProfile);
  expect(screen.queryByText(soloWords().yourBest(5000))).toBeNull();

  await show(<SoloResult state={OVER} />, { at: `r/${ROOM}` });
  await screen.findByText(t.app.door.newBest(5000));
});
