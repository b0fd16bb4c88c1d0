import { beforeEach, expect, test, vi } from "vitest";
import { local } from "@/kit/browser/storage";
import { enter } from "./enter";

const request = vi.hoisted(() => vi.fn());
vi.mock("@/kit/server/connection", () => ({ session: { request } }));
vi.mock("@/kit/navigation/router", () => ({ navigate: vi.fn() }));

beforeEach(() => {
  request.mockReset().mockResolvedValue({ room: "KXQ7MD" });
  local.write("pace", "fast");
});

test("a club's table opens at the pace last chosen, like any other", async () => {
  await enter({ type: "create", name: "Ada", club: "key" });
  expect(request).toHaveBeenCalledWith({ type: "create", name: "Ada", club: "key", pace: "fast" });
});

test("joining brings no pace along", async () => {
  await enter({ type: "join", name: "Ada", room: "KXQ7MD" });
  expect(request).toHaveBeenCalledWith({ type: "join", name: "Ada", room: "KXQ7MD" });
});

test("a passphrase is remembered only once it has been accepted", async () => {
  await enter({ type: "create", name: "Ada", passphrase: "right" });
  request.mockRejectedValue(new Error("refused"));
  await expect(enter({ type: "create", name: "Ada", passphrase: "wrong" })).rejects.toThrow();
  expect(local.read("passphrase", "")).toBe("right");
});
