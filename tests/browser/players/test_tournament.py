"""A tournament night, as its keeper, a table's phone and the projector see it."""

from playwright.async_api import expect

from tests.browser.support.playing import headline
from tests.browser.support.steps import button
from tests.browser.support.visitors import PHONE, assert_accessible


async def test_names_are_pasted_a_phone_keeps_score_and_the_wall_ends_on_a_podium(visit, raw):
    keeper = await raw("found_club", name="The Swan", member_name="Ada")
    link = (await keeper.hears(lambda message: message["type"] == "club"))["club"]
    token = f"localStorage.setItem('farkle.token', JSON.stringify('{keeper.token}'))"
    ada = await visit(f"/c/{link}", prepare=lambda page: page.add_init_script(token))
    await keeper.do("configure_club", club=link, preset="basic")
    await button(ada, "Run a tournament").press("Enter")
    await ada.get_by_label("Paste names").fill("1. Bo\n2. Cy\nDi\n di \nЯна")
    await ada.get_by_label("Rounds").select_option(label="1")
    await ada.get_by_label("A final").select_option(label="None")
    await button(ada, "Draw the tables").press("Enter")
    await button(ada, "Start round 1").press("Enter")
    await expect(ada.get_by_role("timer")).to_be_visible()
    await assert_accessible(ada)
    wall = await visit(f"/c/{link}/tv")

    await ada.emulate_media(media="print")
    await expect(ada.get_by_role("img", name="Table 1")).to_be_visible()
    address = await ada.locator(".table-slip figcaption").inner_text()
    order = await ada.locator(".table-slip li").all_inner_texts()
    await ada.emulate_media(media="screen")
    phone = await visit(address[address.index("/") :], **PHONE)
    await phone.get_by_label("Your name").fill("bo")
    await phone.keyboard.press("Enter")
    await button(phone, "Keep score on this phone").press("Enter")
    await expect(headline(phone)).to_contain_text("turn")
    await phone.keyboard.type("500\n")
    await expect(wall.locator(".table-card")).to_contain_text("500")

    await button(ada, "Ring the bell").press("Enter")
    await button(ada.get_by_role("dialog"), "Ring the bell").press("Enter")
    await expect(phone.get_by_role("alert")).to_contain_text("The bell!")
    await phone.context.set_offline(True)
    for points in 900, 300, 400:
        before = await headline(phone).inner_text()
        await phone.keyboard.type(f"{points}\n")
        if points != 400:
            await expect(headline(phone)).not_to_have_text(before)
    await button(phone, "End the game").press("Enter")
    await expect(headline(phone)).to_contain_text("win")
    await phone.context.set_offline(False)
    await expect(wall.locator(".podium strong")).to_have_text([order[1], order[0], order[3]])
    await expect(wall.locator(".podium dl")).to_contain_text("900")
    await assert_accessible(wall)
