import { screen } from "@testing-library/react";
import { beforeEach, expect, test, vi } from "vitest";
import { local } from "@/kit/browser/storage";
import { session } from "@/kit/server/connection";
import { show } from "@/testing/show";
import { FakeTavern, Refusal } from "@/testing/tavern";
import KeepScore from "./KeepScore";

beforeEach(() => local.write("score-names", ["Gran", "Tom"]));

async function start(name: string, choice?: string) {
  const tavern = new FakeTavern();
  tavern.on("create", () => new Refusal("bad_name"));
  const user = await show(<KeepScore name={name} onClose={() => {}} />);
  session.visit();
  const which = await screen.findByLabelText("Which of them is you?");
  if (choice) await user.selectOptions(which, choice);
  await user.click(screen.getByRole("button", { name: "Start scoring" }));
  await vi.waitFor(() => expect(tavern.heard("create")).toHaveLength(1));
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
