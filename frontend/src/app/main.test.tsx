import { waitFor } from "@testing-library/react";
import { expect, test, vi } from "vitest";
import { local } from "@/kit/browser/storage";
import { language } from "@/kit/i18n";
import { navigate } from "@/kit/navigation/router";
import { session } from "@/kit/server/connection";
import { FakeTavern, ROOM } from "@/testing/tavern";

vi.mock("./headStart", () => ({}));
vi.mock("react-dom/client", () => ({ createRoot: () => ({ render() {} }) }));

test("a linked table's welcome finds the player's language loaded", async () => {
  new FakeTavern();
  local.write("language", "de");
  navigate(`r/${ROOM}`);
  const welcomedIn: string[] = [];
  session.welcomes.listen(() => welcomedIn.push(language));
  await import("./main");
  await waitFor(() => expect(welcomedIn).toHaveLength(1));
  expect(welcomedIn).toEqual(["de"]);
});
