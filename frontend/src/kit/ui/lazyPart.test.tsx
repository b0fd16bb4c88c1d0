import { screen } from "@testing-library/react";
import { Suspense } from "react";
import { expect, test } from "vitest";
import { show } from "@/testing/show";
import { lazyPart } from "./lazyPart";

test("a part that can't be fetched offers a reload, and the rest of the screen stays", async () => {
  const Part = lazyPart(() => Promise.reject(new TypeError("Failed to fetch")));
  await show(
    <>
      <h1>The table</h1>
      <Suspense>
        <Part />
      </Suspense>
    </>,
  );
  expect(await screen.findByRole("button", { name: "Reload" })).toBeTruthy();
  expect(screen.getByRole("heading").textContent).toBe("The table");
});
