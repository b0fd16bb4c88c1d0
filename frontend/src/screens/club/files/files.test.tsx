import { screen, waitFor } from "@testing-library/react";
import { expect, test, vi } from "vitest";
import { show } from "@/testing/show";
import { ClubContext } from "../club";
import { BringIn } from "./BringIn";

const ADA = { id: "m1", name: "Ada", keeper: true };
const BOBBY = { name: "Bobby", games: 2, becomes: "new" };

/** `answer` stands for the server. Gives the queries that it was sent. */
async function bringing(answer: (query: URLSearchParams) => object, file = new File([], "a.csv")) {
  const asked: Record<string, string>[] = [];
  vi.stubGlobal("fetch", async ({ searchParams }: URL) => {
    asked.push(Object.fromEntries(searchParams));
    const body = answer(searchParams);
    return Response.json(body, { status: "code" in body ? 400 : 200 });
  });
  const club = { link: "l", view: { members: [ADA, { id: "m2", name: "Bo" }] }, you: ADA };
  const page = <BringIn given={file} onClose={() => {}} />;
  return { asked, user: await show(<ClubContext value={club as never}>{page}</ClubContext>) };
}

const confirm = () => screen.getByRole("button", { name: "Bring it in" });

test("the dates are asked about, a name is redirected, and both go with the import", async () => {
  const fault = { kind: "date_unclear", value: "1/2/20", orders: ["dmy", "mdy"] };
  const unclear = { code: "dates_unclear", faults: [fault] };
  const { user, asked } = await bringing((query) =>
    query.has("dates") ? { games: 2, names: [BOBBY] } : unclear,
  );
  await screen.findByText(/1\/2\/20/);
  expect(confirm().ariaDisabled).toBe("true");
  expect(screen.queryByLabelText("The year comes first")).toBeNull();
  await user.click(screen.getByLabelText("The month comes first"));
  await user.selectOptions(await screen.findByLabelText(/Bobby/), "Bo");
  await waitFor(() => expect(confirm().ariaDisabled).toBe("false"));
  await user.click(confirm());
  expect(asked.filter(({ preview }) => preview === "false")).toEqual([
    { preview: "false", file: "a.csv", dates: "mdy", names: '{"Bobby":"m2"}' },
  ]);
});

test("each row at fault is listed, and nothing can be confirmed", async () => {
  const faults = [
    { row: 4, kind: "no_date" },
    { row: 9, kind: "alone" },
  ];
  await bringing(() => ({ code: "bad_rows", faults }));
  expect((await screen.findAllByRole("listitem")).map((each) => each.textContent)).toEqual([
    "Row 4: the date is missing.",
    "Row 9: only one person played.",
  ]);
  expect(confirm().ariaDisabled).toBe("true");
});

test("a file that is too large is not sent", async () => {
  const { asked } = await bringing(() => ({}), new File([new Uint8Array(25_000_001)], "a.csv"));
  expect((await screen.findByRole("alert")).textContent).toContain("25 MB");
  expect(asked).toEqual([]);
});
