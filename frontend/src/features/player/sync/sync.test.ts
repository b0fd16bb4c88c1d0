import { beforeEach, expect, test, vi } from "vitest";
import { Refused } from "@/kit/net/link";
import { player } from "@/kit/net/identity";
import type { Me, MyGame } from "@/protocol";
import { earlierGames, keepEarlierGames } from "@/features/history/earlierGames";
import { forgetPlayer, knownMe } from "../known";
import { syncProfile } from ".";
import { markSettingsSynced } from "./settings";

const [sendJson, getJson] = vi.hoisted(() => [vi.fn(), vi.fn()] as const);
vi.mock("@/kit/net/http", () => ({ sendJson, getJson }));

const GRADE = { accuracy: 80, exact: true, mistakes: [] };
let server: Me;
let tokens = 0;

function play(game: string, at: number, more = {}) {
  const usual = { seat: "s", preset: "rush", rivals: ["Bo"], won: true, grade: GRADE };
  keepEarlierGames([...earlierGames(), { game, at, ...usual, ...more }]);
}

function sent(method: string) {
  return sendJson.mock.calls.filter(([each]) => each === method).map((call) => call[3]);
}

async function answer(method: string, _path: string, _token: string, body: MyGame) {
  if (method === "GET") return structuredClone(server);
  if (body.game === "damaged" && body.grade) throw new Refused("bad_message", "");
  if (method === "PATCH") Object.assign(server, body);
  else server.games = [body, ...server.games.filter(({ game }) => game !== body.game)];
  server.has_profile = true;
  return {};
}

beforeEach(() => {
  player.keep(`token-${++tokens}`);
  forgetPlayer();
  const lists = { games: [], clubs: [], tables: [] };
  server = { player: "ada", has_profile: false, name: "", played: 0, wins: 0, ...lists };
  sendJson.mockReset().mockImplementation(answer);
});

test("what an earlier page kept is sent once, and then forgotten", async () => {
  play("sent", 0, { sentBy: player.mark() });
  play("g1", 1);
  play("g2", 2);
  player.keepName("Ada");
  await Promise.all([syncProfile(), syncProfile()]);
  await syncProfile();
  expect(sent("POST").map(({ game }) => game)).toEqual(["g2", "g1"]);
  expect(sent("PATCH")).toEqual([{ name: "Ada" }]);
  expect(earlierGames()).toEqual([]);
});

test("someone who has finished no game is given no profile", async () => {
  player.keepName("Ada");
  await syncProfile();
  expect(server.has_profile).toBe(false);
});

test("a damaged grade, or a lost connection, costs no game", async () => {
  play("g1", 1);
  play("damaged", 2);
  sendJson.mockRejectedValueOnce(new Refused("unavailable", ""));
  await syncProfile();
  await syncProfile();
  expect(server.games.map(({ game, grade }) => [game, grade])).toEqual([
    ["g1", GRADE],
    ["damaged", undefined],
  ]);
});

test("a game whose end the page missed is looked up, and dropped if it was abandoned", async () => {
  play("ended", 1, { won: undefined });
  play("abandoned", 2, { won: undefined });
  getJson.mockRejectedValueOnce(new Refused("no_such_game", ""));
  getJson.mockResolvedValueOnce({ winners: ["s"] });
  await syncProfile();
  expect(server.games).toMatchObject([{ game: "ended", won: true }]);
  expect(earlierGames()).toEqual([]);
});

test("a name follows whichever device changed it, and a new device yields", async () => {
  Object.assign(server, { has_profile: true, name: "Ada" });
  player.keepName("Phone");
  markSettingsSynced();
  await syncProfile();
  expect(player.name()).toBe("Ada");
  player.keepName("Addie");
  await syncProfile();
  expect(server.name).toBe("Addie");
  server.name = "Lovelace";
  await syncProfile();
  expect(player.name()).toBe("Lovelace");
});

test("an answer that comes after a sign-out is not written down", async () => {
  play("g1", 1);
  await syncProfile();
  sendJson.mockImplementationOnce(async () => {
    player.replace("a stranger's");
    forgetPlayer();
    return server;
  });
  await expect(syncProfile()).rejects.toThrow();
  expect(knownMe.get()).toBeUndefined();
});
