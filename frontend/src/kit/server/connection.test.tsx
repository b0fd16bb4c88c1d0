import { expect, test, vi } from "vitest";
import { navigate } from "@/kit/navigation/router";
import { show } from "@/testing/show";
import { FakeTavern, Refusal } from "@/testing/tavern";
import { session } from "./connection";

test("an act that is still waiting ends with its screen, and a kept entry does not", async () => {
  new FakeTavern().on("create", () => new Refusal("unavailable"));
  await show(null, { at: "road/hob" });
  const [sitting, entry] = [vi.fn(), vi.fn()];
  session.request({ type: "create", name: "Ada", regular: "hob" }).catch(sitting);
  session.request({ type: "create", name: "Ada" }, "kept").catch(entry);

  navigate("road/hob");
  await Promise.resolve();
  expect(sitting).not.toHaveBeenCalled();

  navigate("road");
  await Promise.resolve();
  expect(sitting).toHaveBeenCalledWith(expect.objectContaining({ code: "stale" }));
  expect(entry).not.toHaveBeenCalled();
  session.forget("kept");
});
