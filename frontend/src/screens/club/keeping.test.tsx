import { act as update, fireEvent, screen, waitFor, within } from "@testing-library/react";
import { expect, test, vi } from "vitest";
import { knownMe } from "@/features/player/known";
import { session } from "@/kit/server/connection";
import { show } from "@/testing/show";
import { FakeTavern } from "@/testing/tavern";
import { ClubContext } from "./club";
import { CorrectGame } from "./games/CorrectGame";
import { EnterResult } from "./games/EnterResult";
import { Games } from "./games/Games";
import { MemberPowers } from "./members/MemberPowers";
import { Members } from "./members/Members";
import { Tally } from "./members/Tally";
import { Play } from "./tonight/Play";
import { SetUp } from "./tournaments/setup/SetUp";
import { Tables } from "./tonight/Tables";
import { Television } from "./tv/Television";

const ADA = { id: "m1", name: "Ada", games: 0, wins: 0, keeper: true };
const BO = { id: "m2", name: "Bo", games: 0, wins: 0 };
const WINTER = { number: 1, name: "Winter", last_day: "2020-03-01", closed: 1, began: 0 };
const CLOSED = [
  { ...WINTER, champion: "m1", champion_name: "Ada" },
  { number: 2, began: 1 },
];
const GAME = {
  game: "e1",
  day: "2020-02-02",
  seats: [
    { member: "m1", name: "Ada", score: 4000, won: true },
    { member: "m2", name: "Bo", score: 3000, won: false },
  ],
};

async function inClub(page, changes = {}, routes = {}) {
  Object.assign(new FakeTavern().routes, { "GET /clubs/l/games": { games: [] } }, routes);
  const usual = { name: "Sundays", members: [ADA, BO], seasons: [{ number: 1 }], at_tables: [] };
  const act = vi.fn().mockResolvedValue({});
  const club = { link: "l", view: { ...usual, ...changes }, you: ADA, version: "1", act };
  const user = await show(<ClubContext value={club}>{page}</ClubContext>);
  return { user, sent: () => act.mock.calls.map(([command]) => command) };
}

const button = (name) => screen.getByRole("button", { name });
const type = (label, value) =>
  fireEvent.change(screen.getByLabelText(label), { target: { value } });
const alert = async () => (await screen.findByRole("alert")).textContent;
const correcting = (game = GAME) => <CorrectGame game={game} onClose={() => {}} />;

test("scores are entered as people write them", async () => {
  const { user, sent } = await inClub(<EnterResult onClose={() => {}} />);
  await user.click(button("Ada"));
  await user.click(button("Bo"));
  type("Score: Ada", "10.000");
  await user.click(button("Save"));
  expect(await alert()).toBe("Tick the winner, or give every score.");
  type("Score: Bo", "13,50");
  expect(await alert()).toBe("Bo: Type a whole number, such as 1850.");
  type("Score: Bo", "١٣٥٠");
  await user.click(button("Save"));
  expect(sent()).toMatchObject([{ seats: [{ score: 10_000 }, { score: 1350 }] }]);
});

test("a score goes below 0 without a minus key", async () => {
  const { user, sent } = await inClub(correcting());
  await user.click(screen.getByLabelText("Score: Bo"));
  await user.click(button(/Change the sign/));
  expect(document.activeElement).toBe(screen.getByLabelText("Score: Bo"));
  await user.click(button("Save"));
  expect(sent()).toMatchObject([{ seats: [{ score: 4000 }, { score: -3000 }] }]);
});

test("swapping the scores moves the winner's tick", async () => {
  const { user, sent } = await inClub(correcting());
  type("Score: Ada", "3000");
  type("Score: Bo", "4000");
  expect(screen.getAllByRole("checkbox").map((tick) => tick.checked)).toEqual([false, true]);
  await user.click(button("Save"));
  expect(sent()[0].seats).toEqual([
    { member: "m1", score: 3000 },
    { member: "m2", score: 4000 },
  ]);
});

test("a winner who never had the highest score stays ticked, and that is pointed out", async () => {
  await inClub(correcting({ ...GAME, seats: GAME.seats.map((s) => ({ ...s, won: !s.won })) }));
  type("Score: Ada", "4050");
  expect(screen.getByLabelText("Won: Bo").checked).toBe(true);
  screen.getByText("Bo is ticked as the winner without the highest score.");
});

test("a member who is seated twice is named", async () => {
  const { user, sent } = await inClub(correcting());
  await user.selectOptions(screen.getByLabelText("Player 2"), "m1");
  await user.click(button("Save"));
  expect([await alert(), sent()]).toEqual(["Ada has two seats. Give each member one.", []]);
});

test("a tally with more wins than games says so", async () => {
  const { user, sent } = await inClub(<Tally member={BO} onClose={() => {}} />);
  type("Games", "900");
  type("Wins", "1.000");
  await user.click(button("Save"));
  expect([await alert(), sent()]).toEqual(["A tally can’t have more wins than games.", []]);
});

test("a change that would move a title says so first", async () => {
  const [before, after] = [[{ member: "m1", name: "Ada" }], [{ member: "m2", name: "Bo" }]];
  const preview = { titles: [{ season: 1, name: "Winter", before, after }] };
  const routes = { "POST /clubs/l/preview": preview };
  const { user, sent } = await inClub(correcting(), { seasons: CLOSED }, routes);
  await user.click(button("Save"));
  expect([await alert(), sent()]).toEqual(["This moves the title of Winter from Ada to Bo.", []]);
  fireEvent.submit(button("Move the title").form);
  await waitFor(() => expect(sent()).toHaveLength(1));
});

test("a void game isn't counted", async () => {
  await inClub(<Games />, { games: 7, void: 1 });
  screen.getByRole("heading", { name: "6 games" });
});

test("a pasted list adds its names", async () => {
  const { user, sent } = await inClub(<Members />);
  await user.click(screen.getByLabelText("Add a name"));
  await user.paste("Ann, bo\nCarol\n");
  await user.click(button("Add 2 members: Ann, Carol"));
  expect(sent()).toEqual([{ type: "add_members", names: ["Ann", "bo", "Carol"] }]);
});

test("the Enter that confirms composed text in Safari adds nobody", async () => {
  const { sent } = await inClub(<Members />);
  type("Add a name", "やま");
  fireEvent.keyDown(screen.getByLabelText("Add a name"), { key: "Enter", keyCode: 229 });
  expect(sent()).toEqual([]);
  fireEvent.keyDown(screen.getByLabelText("Add a name"), { key: "Enter", keyCode: 13 });
  await waitFor(() => expect(sent()).toEqual([{ type: "add_member", name: "やま" }]));
});

test("after a season closes, the television shows its champion and its final table", async () => {
  const final = { members: [{ ...ADA, games: 9, wins: 6, points: 31_500 }] };
  await inClub(<Television />, { seasons: CLOSED }, { "GET /clubs/l/standings": final });
  await screen.findByRole("cell", { name: "31500" });
  screen.getByRole("heading", { name: /Ada\s*Winter: the final table/ });
  const columns = screen.getAllByRole("columnheader").map((each) => each.textContent);
  expect(columns).toEqual(["Place", "Name", "Wins", "Games", "Points"]);
});

test("a scorer who comes back to the club finds the game that they are scoring", async () => {
  const table = { room: "KXQ7MD", players: ["Gran"], scores: [500], members: [], playing: true };
  await inClub(<Tables />, { at_tables: [{ ...table, deserted: true, real_dice: true }] });
  session.visit();
  update(() => knownMe.set({ player: "a", tables: [{ room: table.room }] }));
  await screen.findByRole("button", { name: "Back to your table" });
  expect(screen.queryByText(/Nobody/)).toBeNull();
});

test.each([
  [true, ["remove_member", "replace_link"]],
  [false, ["remove_member"]],
])("removing a member who has used the link (%s) replaces it", async (picked, commands) => {
  const { user, sent } = await inClub(
    <MemberPowers member={{ ...BO, picked }} onGone={() => {}} />,
  );
  await user.click(button("Remove"));
  await user.click(within(screen.getByRole("dialog")).getByRole("button", { name: "Remove" }));
  await waitFor(() => expect(sent().map(({ type }) => type)).toEqual(commands));
});

test("a club that plays with loaded dice is offered no real ones", async () => {
  const page = (
    <>
      <Play you={ADA} onShare={() => {}} />
      <SetUp onClose={() => {}} />
    </>
  );
  await inClub(page, { rules: { preset: "sprint", rules: { dice_budget: 100 } } });
  await waitFor(() => expect(screen.queryByText("Real dice")).toBeNull());
  expect(screen.getByLabelText("Dice").textContent).toBe("On the phones");
  expect(screen.queryByText("Keep score")).toBeNull();
});
