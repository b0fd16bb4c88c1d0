import { afterEach, expect, test, vi } from "vitest";
import { loadLanguage, t } from "@/kit/i18n";
import { Refused } from "@/kit/net/link";
import { explain } from "./refusals";

vi.stubGlobal("document", { documentElement: {} });
afterEach(() => loadLanguage(["en"]));

const why = { reason: "above_target", rule: "opening", figure: 800 };

test("a cause is told with the rule's label", () => {
  expect(explain(new Refused("bad_rules", "'opening' is too high", why))).toBe(
    "Those rules can't be played. “Opening score” can't be above the target of 800.",
  );
});

test("an English page gives the server's words for a cause that it doesn't know", () => {
  expect(explain(new Refused("bad_dice", "Too heavy.", { reason: "new" }))).toMatch(/Too heavy.$/);
});

test.each(["de", "es", "fr"])("none of the server's English reaches a page in %s", async (code) => {
  await loadLanguage([code]);
  for (const each of Object.keys(t.app.refusal))
    expect(explain(new Refused(each, "English"))).not.toContain("English");
  expect(explain(new Refused("bad_rules", "English", why))).toContain(t.app.rules.rule.opening);
});
