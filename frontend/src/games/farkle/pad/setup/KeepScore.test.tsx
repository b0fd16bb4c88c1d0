import { act, screen, waitFor } from "@testing-library/react";
import { beforeEach, expect, test } from "vitest";
import { setSavedRules } from "@/features/houseRules/savedRules";
import { local } from "@/kit/browser/storage";
import { t } from "@/kit/i18n";
import { playerStorage } from "@/kit/net/identity";
import { session } from "@/kit/server/connection";
import { show } from "@/testing/show";
import { FakeTavern, Refusal } from "@/testing/tavern";
import { KeepScore } from "./KeepScore";

beforeEach(() => local.write("score-names", ["Gran", "Tom"]));

async function start(name: string, choice?: string) {
  const tavern = new FakeTavern();
  tavern.on("create", () => new Refusal("bad_name"));
  const user = await show(<KeepScore name={name} onClose={() => {}} />);
  session.visit();
  const which = await screen.findByLabelText("Which of them is you?");
  if (choice) await user.selectOptions(which, choice);
  await user.click(screen.getByRole("button", { name: "Start scoring" }));
  await waitFor(() => expect(tavern.heard("create")).toHaveLength(1));
  return tavern.heard("create")[0];
}

test.each([
  ["", undefined, { name: "Scorer", own_seat: "none" }],
  ["Ada", undefined, { name: "Ada", own_seat: "none" }],
  ["tom ", undefined, { name: "Tom", own_seat: 1 }],
  ["Ada", "Gran", { name: "Gran", own_seat: 0 }],
  ["Tom", "None: I only keep the score", { name: "Tom", own_seat: "none" }],
])("a scorer called '%s' who picks %s says which seat is theirs", async (name, choice, sent) => {
  expect(await start(name, choice)).toMatchObject(sent);
});

test("the rules of last time are offered as they are saved today, and only so", async () => {
  local.write("score-game", "?preset=classic&target=1500&rules_name=Nan");
  new FakeTavern();
  await show(<KeepScore name="" onClose={() => {}} />);
  act(() => setSavedRules([{ preset: "classic", rules: { target: 5000 }, rules_name: "Nan" }]));
  const offered = screen.getAllByRole<HTMLOptionElement>("option", { name: "Nan" });
  expect(offered.map(({ selected, value }) => [selected, value])).toEqual([
    [true, "classic&target=5000&rules_name=Nan"],
  ]);
});

test("a name that is too long is named as it is typed, and nothing is sent", async () => {
  const tavern = new FakeTavern();
  const user = await show(<KeepScore name="" onClose={() => {}} />);
  session.visit();
  await user.type(screen.getByLabelText("Player 2"), " the Terrible of Tewkesbury");
  expect(screen.getByRole("alert").textContent).toContain("“Tom the Terrible…” is too long");
  await user.click(screen.getByRole("button", { name: "Start scoring" }));
  await user.click(screen.getByRole("button", { name: /First add a bot/ }));
  expect(tavern.heard("create")).toEqual([]);
});

test("a club's loaded dice are named at once, and another game still counts for it", async () => {
  const game = { preset: "sprint", rules: { dice_budget: 60 } };
  const club = { link: "link", tag: "t", name: "Owls", game, members: [] };
  playerStorage().write("pad-clubs", [club]);
  const tavern = new FakeTavern();
  tavern.on("create", () => new Refusal("bad_name"));
  const user = await show(<KeepScore name="" onClose={() => {}} />);
  session.visit();
  await user.selectOptions(screen.getByLabelText("For which club?"), "Owls");
  await screen.findByText(/only the tavern can throw/);
  await user.click(screen.getByRole("button", { name: "Start scoring" }));

  await user.selectOptions(screen.getByLabelText(t.app.door.game), "classic");
  expect(screen.queryByText(/only the tavern can throw/)).toBeNull();
  await user.click(screen.getByRole("button", { name: "Start scoring" }));
  await waitFor(() =>
    expect(tavern.heard("create")).toMatchObject([{ preset: "classic", club: "link" }]),
  );
});
