import { renderHook, waitFor } from "@testing-library/react";
import { expect, test, vi } from "vitest";
import { navigate } from "./router";
import { useBackCloses } from "./useBackCloses";

function openSheet() {
  navigate("road");
  navigate("road/hob");
  const close = vi.fn();
  return { close, ...renderHook(() => useBackCloses(true, close)) };
}

test("Back closes a sheet, and the screen stays", async () => {
  const { close } = openSheet();
  history.back();
  await waitFor(() => expect(close).toHaveBeenCalledOnce());
  expect(location.pathname).toBe("/road/hob");
});

test("once a sheet is closed, one Back leaves the screen", async () => {
  const popped = new Promise((done) => addEventListener("popstate", done, { once: true }));
  openSheet().unmount();
  await popped;
  history.back();
  await waitFor(() => expect(location.pathname).toBe("/road"));
});
