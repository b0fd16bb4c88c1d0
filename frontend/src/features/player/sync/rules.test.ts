import { beforeEach, expect, test } from "vitest";
import type { Game } from "@/features/houseRules/game";
import { forgetRules, sameName, savedRules, saveRules } from "@/features/houseRules/savedRules";
import { local } from "@/kit/browser/storage";
import { Refused } from "@/kit/net/link";
import type { Me, ProfileChanges } from "@/protocol";
import { syncRules } from "./rules";

const to = (target: number, rules_name = "Nan's") => ({
  preset: "rush",
  rules: { target },
  rules_name,
});
let profile: { player: string; saved_rules: Game[] };

async function ask<Answer>(_method: string, _route: string, body?: unknown) {
  const { rules, forget_rules } = (body ?? {}) as ProfileChanges;
  if (rules?.rules?.target === 7) throw new Refused("bad_rules", "");
  const gone = rules ?? { preset: "", rules_name: forget_rules };
  const others = profile.saved_rules.filter((each) => !body || !sameName(each, gone));
  profile.saved_rules = rules ? [rules, ...others] : others;
  return { ...profile } as Answer;
}

async function bothHold(...sets: Game[]) {
  await syncRules(ask, { ...profile } as Me);
  expect([savedRules(), profile.saved_rules]).toEqual([sets, sets]);
}

beforeEach(() => {
  for (const key of ["saved-rules", "house-rules", "agreed-rules", "agreed"])
    local.write(key, null);
  profile = { player: "ada", saved_rules: [] };
});

test("the one set that an earlier page kept starts the list", async () => {
  local.write("house-rules", "?preset=rush&target=3000&rules_name=Nan%27s");
  await bothHold(to(3000));
});

test("an earlier page's old copy gives way to what another device saved since", async () => {
  local.write("house-rules", "?preset=rush&target=3000&rules_name=Nan%27s");
  local.write("agreed", { rules: to(3000) });
  profile.saved_rules = [to(5000)];
  await bothHold(to(5000));
});

test("saving and forgetting follow whichever device did it", async () => {
  saveRules(to(1000, "Cabin"));
  saveRules(to(3000));
  await bothHold(to(3000), to(1000, "Cabin"));
  profile.saved_rules = [to(5000)];
  await bothHold(to(5000));
  saveRules(to(6000));
  await bothHold(to(6000));
  forgetRules(to(6000));
  await bothHold();
});

test("two devices that save under one name lose neither set", async () => {
  saveRules(to(3000));
  profile.saved_rules = [to(5000)];
  await bothHold(to(3000, "Nan's 2"), to(5000));
});

test("a browser that has become another player brings its rules along", async () => {
  saveRules(to(3000));
  await bothHold(to(3000));
  profile = { player: "bo", saved_rules: [to(1000, "Cabin")] };
  await bothHold(to(3000), to(1000, "Cabin"));
});

test("a set that the profile refuses stays in the browser", async () => {
  saveRules(to(7));
  await syncRules(ask, { ...profile } as Me);
  await syncRules(ask, { ...profile } as Me);
  expect(savedRules()).toEqual([to(7)]);
});
