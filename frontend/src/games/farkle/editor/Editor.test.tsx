import { screen, waitFor } from "@testing-library/react";
import { beforeEach, expect, test, vi } from "vitest";
import type { Game } from "@/features/houseRules/game";
import { ruleNames } from "@/features/houseRules/houseRules";
import { savedRules, setSavedRules } from "@/features/houseRules/savedRules";
import { rulebookOf } from "@/testing/fixtures";
import { show } from "@/testing/show";
import { FakeTavern } from "@/testing/tavern";
import Editor from "./Editor";

const NANS = { preset: "sprint", rules: { target: 5000 }, rules_name: "Nan's" };
const usual = rulebookOf({ preset: "sprint" }).rules;
const button = (name: string) => screen.findByRole("button", { name });

beforeEach(() => setSavedRules([NANS]));

async function edit(game: Game) {
  new FakeTavern().routes["GET /rules"] = {
    rules: ruleNames().map((name) => ({ name, kind: "switch", default: usual[name] })),
  };
  const onSave = vi.fn();
  const user = await show(<Editor game={game} onSave={onSave} onClose={() => {}} />);
  await button("Reset");
  const tap = async (name: string) => user.click(await button(name));
  const played = () => waitFor(() => (expect(onSave).toBeCalled(), onSave.mock.calls[0]![0]));
  return { user, tap, played };
}

test("a one-off is played under a name of its own, and leaves the saved rules alone", async () => {
  const { user, tap, played } = await edit(NANS);
  await user.click(screen.getByLabelText(/hit exactly/));
  await tap("Save the rules");
  await tap("Play these just this once");
  expect(await played()).toMatchObject({ rules: { exact: true }, rules_name: "Nan's (changed)" });
  expect(savedRules()).toEqual([NANS]);
});

test("rules of the same name, in any case, are replaced only when that is asked for", async () => {
  const { tap, played } = await edit({ preset: "rush", rules_name: "nan's" });
  await tap("Save the rules");
  await button("Replace the saved rules");
  expect(savedRules()).toEqual([NANS]);
  await tap("Replace the saved rules");
  await played();
  expect(savedRules()).toMatchObject([{ preset: "rush" }]);
});

test("rules without a name stand beside the named ones", async () => {
  const { tap, played } = await edit({ preset: "rush", rules: { exact: true } });
  await tap("Save the rules");
  await played();
  expect(savedRules()).toEqual([{ preset: "rush", rules: { exact: true } }, NANS]);
});

test("a table's order of play is no change to the saved rules", async () => {
  const { tap, played } = await edit({ ...NANS, rules: { target: 5000, opening_die: false } });
  await tap("Save the rules");
  await played();
  expect(savedRules()).toEqual([NANS]);
});

test("Reset leaves the opening die as the table has it", async () => {
  const { tap, played } = await edit({ ...NANS, rules: { target: 5000, opening_die: false } });
  await tap("Reset");
  await tap("Save the rules");
  expect((await played()).rules).toEqual({ opening_die: false });
});

test("a saved set can be opened, and the link to it is in the editor", async () => {
  const { user } = await edit({ preset: "rush" });
  await user.selectOptions(screen.getByLabelText("Start from"), "Nan's");
  const link = () => screen.getByLabelText<HTMLInputElement>(/Link to a new table/).value;
  await waitFor(() => expect(link()).toContain("?preset=sprint&target=5000&rules_name=Nan%27s"));
});
