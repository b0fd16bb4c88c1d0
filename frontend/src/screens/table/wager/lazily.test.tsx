import { screen } from "@testing-library/react";
import { expect, test, vi } from "vitest";
import { linkTo } from "@/kit/server/connection";
import { farkle, seats } from "@/testing/fixtures";
import { show } from "@/testing/show";
import { FakeTavern, ROOM } from "@/testing/tavern";
import { OfferWager, WagerNotice } from "./lazily";

vi.mock("./OfferWager", () => Promise.reject(new Error("Offline.")));
vi.mock("./WagerNotice", () => Promise.reject(new Error("Offline.")));

test("the table stays when the wager's code can't be fetched", async () => {
  new FakeTavern();
  const wager = { coins: 5, pledges: {}, winner: "a" };
  const state = farkle({ phase: "finished", players: seats(2), wager });
  const table = { link: linkTo(ROOM, "a"), state };
  await show(
    <main>
      <OfferWager {...table} />
      <WagerNotice {...table} />
    </main>,
  );

  await screen.findByText("Something here didn't load.");
  expect(screen.getByRole("main").textContent).toBe("Something here didn't load. Reload");
});
