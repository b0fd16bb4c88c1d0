"""A fair clock, and a slow game that calls its player."""

import json

from playwright.async_api import expect

from farkle.store.data.keys import Keys
from tests.browser.support.playing import make_move, next_thing
from tests.browser.support.reviewing import second_socket
from tests.browser.support.steps import button, knock, open_table, start, table_settings
from tests.browser.support.visitors import INSECURE_HOST, PHONE, Visitors, assert_accessible
from tests.support.player import Player, play_until
from tests.support.redis import LocalRedis
from tests.support.stack import Stack
from tests.support.stand_ins.push_service import PushService
from tests.support.waiting import eventually

# Notes how much of its clock each move has left, in the frame in which it can first be made.
_TIME_MOVES = """
window.timesLeft = [];
let until, timed, wasOpen;
const Socket = WebSocket;
window.WebSocket = class extends Socket {
  constructor(url) {
    super(url);
    this.addEventListener("message", ({data}) => {
      const {state} = JSON.parse(data);
      if (state) until = state.countdown?.until;
    });
  }
};
const MOVE = ".controls :is([aria-keyshortcuts=A], [aria-keyshortcuts=R][aria-disabled=false])";
new MutationObserver(() => {
  const isOpen = Boolean(document.querySelector(MOVE));
  // Roll closes and opens again while a triple is lifted, and that is still the same move.
  if (isOpen && !wasOpen && until && until !== timed) {
    timesLeft.push(until - Date.now());
    timed = until;
  }
  wasOpen = isOpen;
}).observe(document, {subtree: true, childList: true, attributes: true});
"""
# No push service can be reached from here, so the browser is given the stand-in's subscription.
_SUBSCRIBE = "PushManager.prototype.subscribe = async () => ({toJSON: () => (%s)});"
_HIDE = """() => {
  Object.defineProperty(document, "hidden", {value: true, configurable: true});
  document.dispatchEvent(new Event("visibilitychange"));
}"""
_SHOW = "() => { delete document.hidden; document.dispatchEvent(new Event('visibilitychange')) }"
_NOTIFICATIONS = """async () => {
  const shown = await (await navigator.serviceWorker.ready).getNotifications();
  return shown.map(({title, data}) => [title, data]);
}"""
ASK = "Tell me when it’s my turn"


async def test_every_move_has_its_full_time_even_after_quick_bots(stack, visit):
    page = await open_table(
        visit,
        game="Marathon",
        reduced_motion="no-preference",
        prepare=lambda blank: blank.add_init_script(_TIME_MOVES),
    )
    async with table_settings(page) as dialog:
        await button(dialog, "On a clock").click()
        await button(dialog, "15 s").click()
    host = await second_socket(stack, page)
    for _ in range(2):
        await host.do("add_bot", level="novice")
    await start(page)

    def bots_have_played():
        return any(one["type"] == "kept" and one["player"] != host.id for one in host.events)

    while not bots_have_played():
        await make_move(page, await next_thing(page))
    await make_move(page, await next_thing(page))
    await next_thing(page)
    await host.close()
    left = await page.evaluate("timesLeft")
    assert len(left) >= 3
    assert all(15_000 <= ms < 22_000 for ms in left), left


async def test_a_slow_game_calls_its_player_and_says_what_they_missed(browser, tmp_path):
    with (
        PushService() as service,
        LocalRedis(tmp_path / "redis") as redis,
        Stack(redis.url, tmp_path, push_hosts=service.host) as stack,
    ):
        visitors, ada = Visitors(browser, stack.url), await Player.connect(stack.url)
        await ada.do("create", name="Ada", patient=True, rules={"opening_die": False})
        link = f"{stack.url}/r/{ada.room}"
        script = _SUBSCRIBE % json.dumps(service.subscription("bo"))
        bo = await visitors.visit(
            link,
            prepare=lambda blank: blank.add_init_script(script),
            service_workers="allow",
            permissions=["notifications"],
            **PHONE,
        )
        await knock(bo, "Bo")
        devtools, workers = await bo.context.new_cdp_session(bo), []
        devtools.on(
            "ServiceWorker.workerRegistrationUpdated",
            lambda news: workers.extend(news["registrations"]),
        )
        await devtools.send("ServiceWorker.enable")
        await button(bo, ASK).tap()
        await expect(bo.get_by_text("This device will tell you of your turns.")).to_be_visible()
        assert redis.client.keys(Keys(0).push("*"))

        await bo.evaluate(_HIDE)
        await ada.until(lambda state: not state["players"][1]["connected"])
        await ada.do("start")
        await ada.do("chat", text="Good night from Lisbon")
        await play_until([ada], lambda state: ada.id not in state["waiting_for"])
        (call,) = await eventually(lambda: service.got["bo"])
        pushed = {"registrationId": workers[0]["registrationId"], "data": json.dumps(call)}
        await devtools.send("ServiceWorker.deliverPushMessage", {"origin": stack.url, **pushed})
        assert await eventually(lambda: bo.evaluate(_NOTIFICATIONS)) == [["Your turn", link]]

        await bo.evaluate(_SHOW)
        recap = bo.get_by_role("list", name="So far").get_by_role("listitem")
        await expect(recap).to_contain_text(["Good night from Lisbon", "Ada"])
        await assert_accessible(bo)

        # At a home network's address there is neither push nor a share sheet.
        cy = await visitors.visit(link.replace("127.0.0.1", INSECURE_HOST), **PHONE)
        await button(cy, "Watch").tap()
        await cy.get_by_role("button", name="Nudge").tap()
        line = f"Bo, it’s your turn at Farkle Tavern! {cy.url}"
        await expect(cy.get_by_label("The message and its link")).to_have_value(line)
        await ada.close()
        await visitors.close()
        assert visitors.faults == []
