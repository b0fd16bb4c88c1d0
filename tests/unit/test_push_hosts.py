"""Which addresses a subscription may name. Nothing here opens a socket."""

import pytest

from farkle.push.hosts import BROWSERS_OWN, is_allowed
from farkle.settings import Settings


@pytest.mark.parametrize(
    ("endpoint", "hosts", "allowed"),
    [
        ("https://fcm.googleapis.com/fcm/send/a:b", BROWSERS_OWN, True),
        ("https://FCM.googleapis.com:443/a", BROWSERS_OWN, True),
        ("https://wns2.notify.windows.com/w/?token=a%2b", BROWSERS_OWN, True),
        ("https://web.push.apple.com/a", BROWSERS_OWN, True),
        ("http://fcm.googleapis.com/a", BROWSERS_OWN, False),
        ("https://fcm.googleapis.com:8443/a", BROWSERS_OWN, False),
        ("https://fcm.googleapis.com.other.test/a", BROWSERS_OWN, False),
        ("https://fcm.googleapis.com@other.test/a", BROWSERS_OWN, False),
        ("https://other.test\\.push.apple.com/a", BROWSERS_OWN, False),
        ("https://other.test/.push.apple.com", BROWSERS_OWN, False),
        ("https://notpush.apple.com/a", BROWSERS_OWN, False),
        ("https://fcm.googleapis.com/a\n", BROWSERS_OWN, False),
        ("", BROWSERS_OWN, False),
        ("http://127.0.0.1:9380/a", "127.0.0.1:9380", True),
        ("http://[::1]:9380/a", "[::1]:9380", True),
        ("http://127.0.0.1:9381/a", "127.0.0.1:9380", False),
        ("http://127.0.0.1/a", "127.0.0.1", False),
        ("http://push.test:9380/a", "push.test:9380", False),
        ("https://push.test:9380/a", "push.test:9380", True),
    ],
)
def test_only_listed_hosts_are_taken(endpoint, hosts, allowed):
    assert is_allowed(endpoint, hosts) is allowed


def test_the_list_is_read_as_people_type_it():
    assert Settings(push_hosts=" Push.Test , *.b.test,").push_hosts == "push.test,*.b.test"
    for typed in ("*", "https://push.test"):
        with pytest.raises(ValueError, match="must list hosts"):
            Settings(push_hosts=typed)
