import { render, screen } from "@testing-library/react";
import { expect, test, vi } from "vitest";
import { t } from "@/kit/i18n";
import { Refused } from "@/kit/net/link";
import { farkle } from "@/testing/fixtures";
import Coach from "./Coach";

function coach(advise, room) {
  const link = { room, advise };
  return (step, busy = false) => (
    <Coach link={link} me="a" shown={farkle({ step, hints: true })} lifted={[]} busy={busy} />
  );
}

test("rules that it can't advise on stay said while the next position is asked about", async () => {
  const advise = vi.fn(() => new Promise(() => {}));
  advise.mockRejectedValueOnce(new Refused("cannot_advise", ""));
  const at = coach(advise, "ONE");
  const { rerender } = render(at(1));
  await screen.findByText(t.app.refusal.cannot_advise);
  rerender(at(2, true));
  expect(advise.mock.calls).toEqual([[1]]);
  rerender(at(2));
  expect(advise.mock.calls).toEqual([[1], [2]]);
  screen.getByText(t.app.refusal.cannot_advise);
});
