import { act, screen, waitFor } from "@testing-library/react";
import { beforeEach, expect, test, vi } from "vitest";
import { knownMe } from "@/features/player/known";
import { hasBeenHere } from "@/features/player/me";
import { signInOffer } from "@/features/player/signInOffer";
import { t } from "@/kit/i18n";
import { player } from "@/kit/net/identity";
import { session } from "@/kit/server/connection";
import type { Me, MyKnock } from "@/protocol";
import { show } from "@/testing/show";
import { FakeTavern, Refusal, ROOM } from "@/testing/tavern";
import { ComingBack, KeyOffer, PlayedBefore } from ".";
import { keepCookie } from "./arrival";
import { knocked, isThatYouDialog } from "./question";
import { comingBackWords } from "./words";

const words = comingBackWords();
const STRANGER = { player: "a", name: "", has_profile: false, played: 0, clubs: [], tables: [] };
const WAITING: MyKnock = { name: "Ada", sign: [3, 1, 6, 6], answer: "waiting" };
const page = (
  <>
    <PlayedBefore name="Ada" />
    <ComingBack />
  </>
);

let tavern: FakeTavern;
const sent = (route: string) => tavern.requests.filter((each) => each.route === route);

beforeEach(() => {
  isThatYouDialog.set(undefined);
  signInOffer.set(undefined);
  knocked.set(false);
  tavern = new FakeTavern();
  tavern.routes["GET /me"] = STRANGER;
  tavern.routes["PUT /me/knock"] = tavern.routes["GET /me/knock"] = WAITING;
  tavern.routes["POST /sign-in"] = { player: "ada", name: "Ada", token: "of ada" };
});

async function knock() {
  const user = await show(page);
  await user.click(screen.getByText(t.app.door.playedBefore));
  await user.click(await screen.findByText(words.knock.ask));
  await screen.findByLabelText("3, 1, 6, 6");
  return user;
}

test("someone who is turned away is told, and can ask again", async () => {
  const user = await knock();
  tavern.routes["GET /me/knock"] = { ...WAITING, answer: "refused" };
  await tavern.say({ type: "notice", about: "my_knock" });
  await screen.findByText(words.knock.refused);

  tavern.routes["GET /me/knock"] = WAITING;
  await user.click(screen.getByText(words.knock.ask));
  expect(await screen.findByLabelText("3, 1, 6, 6")).toBeTruthy();
});

test("someone who has played since knocking is asked before that player is given up", async () => {
  await knock();
  tavern.routes["GET /me"] = { ...STRANGER, name: "Ada", has_profile: true, played: 1 };
  tavern.routes["PATCH /me"] = {};
  tavern.routes["GET /me/knock"] = { ...WAITING, answer: "let_in", code: "ACDEFHJKMPQR" };
  await tavern.say({ type: "notice", about: "my_knock" });
  await screen.findByText("Yes, that’s me");
  expect(sent("POST /sign-in").map(({ body }) => body)).toEqual([{ code: "ACDEFHJKMPQR" }]);
});

test("a link's code stays in the address until it is used", async () => {
  const replace = vi.spyOn(player, "replace");
  const user = await show(page, { at: "me#ACDEFHJKMPQR" });
  const yes = await screen.findByText("Yes, that’s me");
  expect(location.hash).toBe("#ACDEFHJKMPQR");
  await user.click(yes);
  await waitFor(() => expect(replace).toHaveBeenCalledWith("of ada"));
  expect(location.hash).toBe("");
});

test("a scorer with no name, whom the cookie brings back, is no first-timer at the door", async () => {
  await show(page);
  localStorage.clear();
  keepCookie();
  tavern.routes["GET /me"] = { ...STRANGER, tables: [{ room: ROOM }] };
  expect(hasBeenHere()).toBe(false);
  const server = { now: Date.now(), version: "1", build: "1" };
  act(() =>
    session.welcomes.emit({
      type: "welcome",
      player: "a",
      token: "t",
      remembered: true,
      ...server,
    }),
  );
  await waitFor(() => expect(hasBeenHere()).toBe(true));
});

test("a key with a letter missing is called a wrong key", async () => {
  tavern.routes["POST /sign-in"] = new Refusal("bad_code");
  const user = await show(page);
  await user.click(screen.getByText(t.app.door.playedBefore));
  const field = await screen.findByLabelText(words.secret.label);
  await user.type(field, "tamiko ruvesa bodinu gapez{Enter}");
  expect(await screen.findByText(words.secret.wrongKey)).toBeTruthy();
});

test("a key is offered once there is something to lose, and a keeper can't wave it away", async () => {
  const be = (me: object) => knownMe.set({ ...STRANGER, ...me } as unknown as Me);
  be({});
  const user = await show(<KeyOffer />);
  expect(screen.queryByText(words.key.get)).toBeNull();
  be({ has_profile: true });
  await user.click(await screen.findByText(t.app.people.notNow));
  expect(screen.queryByText(words.key.get)).toBeNull();
  be({ has_profile: true, clubs: [{ keeper: true }] });
  await screen.findByText(words.key.whyKeeper);
  expect(screen.queryByText(t.app.people.notNow)).toBeNull();
});
