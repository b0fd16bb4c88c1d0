import pytest

from farkle.client import Address, BadLink


@pytest.mark.parametrize(
    ("typed", "server", "room"),
    [
        ("kxq 7md", "http://home:1", "KXQ7MD"),
        ("KXQ-7MD.", "http://home:1", "KXQ7MD"),
        ("http://192.168.1.20:9000/r/kxq7md", "http://192.168.1.20:9000", "KXQ7MD"),
        ("192.168.1.20:9000/r/KXQ7MD/", "http://192.168.1.20:9000", "KXQ7MD"),
        ("dice.example.org/r/KXQ7MD", "https://dice.example.org", "KXQ7MD"),
        ("HTTPS://Example.org/Dice/r/KXQ7MD?a=b#c", "https://example.org/Dice", "KXQ7MD"),
        ("https://example.org/r/tavern/r/KXQ7MD", "https://example.org/r/tavern", "KXQ7MD"),
        ("https://example.org/tv/KXQ7MD", "https://example.org", "KXQ7MD"),
        ("Come! <https://example.org/r/KXQ7MD>, at 8", "https://example.org", "KXQ7MD"),
        ("http://[::1]:9000/r/KXQ7MD", "http://[::1]:9000", "KXQ7MD"),
        ("https://example.org/dice/", "https://example.org/dice", None),
        ("https://example.org/dice/g/abc", "https://example.org/dice", None),
        ("wss://example.org/api/v1/ws", "https://example.org", None),
        ("pi:9000", "http://pi:9000", None),
        ("pi.local", "http://pi.local", None),
        ("localhost", "http://localhost", None),
    ],
)
def test_links_and_codes_as_people_type_them(typed, server, room):
    assert Address.parse(typed, "home:1") == Address(server, room)


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("", "nor a code"),
        ("KXQ7M", "nor a code"),
        ("https://example.org/r/KXQ7M", "should end in a code"),
        ("https://example.org/r/", "should end in a code"),
        ("ftp://example.org", "not ftp://"),
        ("http://example.org:99999", "host and port"),
        ("http://[::1", "host and port"),
        ("http://a..b", "host and port"),
        ("/r/KXQ7MD", "names no server"),
        ("what is this.thing", "names no server"),
    ],
)
def test_a_bad_link_says_what_is_wrong(typed, why):
    with pytest.raises(BadLink, match=why):
        Address.parse(typed)


def test_the_socket_and_the_invitation_stay_under_the_sub_path():
    address = Address("https://example.org/dice", "KXQ7MD")
    assert address.socket == "wss://example.org/dice/api/v1/ws"
    assert str(address) == "https://example.org/dice/r/KXQ7MD"


@pytest.mark.parametrize(
    ("host", "local"),
    [
        *((host, True) for host in ("localhost", "127.0.0.1", "[::1]", "10.0.0.2", "pi.local")),
        ("example.org", False),
    ],
)
def test_local_addresses_are_known_so_as_to_skip_the_proxy(host, local):
    assert Address(f"http://{host}:9000").is_local is local
