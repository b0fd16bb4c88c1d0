import { screen } from "@testing-library/react";
import { expect, test, vi } from "vitest";
import { t } from "@/kit/i18n";
import { farkle } from "@/testing/fixtures";
import { show } from "@/testing/show";
import { FakeTavern, Refusal, ROOM } from "@/testing/tavern";
import BigScreen from "./BigScreen";

test("a television that was refused comes in once the table is unlocked", async () => {
  vi.useFakeTimers({ shouldAdvanceTime: true });
  const tavern = new FakeTavern();
  tavern.on("watch", () => new Refusal("table_locked"));
  await show(<BigScreen room={ROOM} />, { at: `tv/${ROOM}` });
  await screen.findByText(t.app.refusal.table_locked);

  tavern.on("watch", () => void tavern.lay(farkle({ phase: "lobby" })));
  await vi.advanceTimersByTimeAsync(5000);
  await screen.findByText(t.app.tavern);
  expect(tavern.heard("watch")).toHaveLength(2);
});
