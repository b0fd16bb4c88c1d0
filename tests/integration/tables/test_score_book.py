"""The score book and the rules' routes, through the real services."""

from tests.support.stack import HTTP


async def test_a_kitchen_table_keeps_score_and_tells_its_sheet(stack, connect):
    ada = await connect(stack.url)
    rules = {"opening_die": False, "lines": "111=1100"}
    await ada.do(
        "create", name="Ada", players=["Ada", "Bo"], real_dice=True, start=True, rules=rules
    )

    async def move(type, **fields):
        await ada.do(type, step=ada.state["step"], **fields)

    await move("score", points=650)
    await move("undo")
    await move("roll", faces=[1, 1, 1, 2, 3, 4])
    await move("bank", keep=[1, 1, 1])
    await move("correct", seat=ada.id, score=4000)

    def told(tale):
        return {event["type"] for each in tale["moves"] for event in each["events"]}

    plain, whole = await ada.ask("recall"), await ada.ask("recall", sheet=True)
    assert told(whole) == told(plain) >= {"undone", "corrected"}
    assert [entry["total"] for entry in whole["sheet"]["rounds"][0]["entries"]] == [1100, 4000]
    await move("score", points=0)
    assert ada.state["winners"] == [ada.id]
    record = stack.get(f"/api/v1/games/{ada.state['game']}").json()
    assert (record["real_dice"], record["moves"][1]["type"]) == (True, "undo")


def test_the_server_describes_the_rules_and_edits_the_card(stack):
    described = {each["name"]: each for each in stack.get("/api/v1/rules").json()["rules"]}
    assert (described["target"]["max"], described["last_die_tries"]["choices"]) == (
        30_000,
        [1, 2, 3],
    )

    def ask(dice):
        question = {"preset": "classic", "lines": [{"dice": dice, "worth": 150}]}
        return HTTP.post(f"{stack.url}/api/v1/rules", json=question)

    book = ask([5, 3]).json()
    assert (book["changes"], book["keeps"]["135"]) == ({"lines": "35=150"}, 250)
    assert book["card"][-1] == {"name": "own", "dice": [3, 5], "worth": 150, "rule": "lines"}
    refused = ask([7])
    assert (refused.status_code, refused.json()["code"]) == (400, "bad_rules")
