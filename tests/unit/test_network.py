import pytest

from farkle import network

LOOPBACK = ("lo", "127.0.0.1")


@pytest.mark.parametrize(
    ("interfaces", "address"),
    [
        pytest.param([LOOPBACK], None, id="no network"),
        pytest.param([LOOPBACK, ("en0", "169.254.3.4")], None, id="no router answered"),
        pytest.param([("docker0", "172.17.0.1"), ("wlan0", "10.0.0.7")], "10.0.0.7", id="docker"),
        pytest.param([("utun3", "10.8.0.2"), ("en0", "172.20.10.2")], "172.20.10.2", id="vpn"),
        pytest.param([("virbr0", "192.168.122.1"), ("eno1", "10.1.1.5")], "10.1.1.5", id="vm"),
        pytest.param([("eth0", "10.2.0.9"), ("wlan0", "192.168.1.8")], "192.168.1.8", id="home"),
        pytest.param([("eth0", "203.0.113.9"), ("eth1", "10.2.0.9")], "10.2.0.9", id="private"),
        pytest.param([LOOPBACK, ("eth0", "203.0.113.9")], "203.0.113.9", id="public only"),
    ],
)
def test_the_home_networks_address_is_picked(interfaces, address):
    assert network.likeliest_address(interfaces) == address


@pytest.mark.parametrize(
    ("marked", "address", "inside"),
    [
        pytest.param(True, "172.17.0.2", True, id="on Docker's bridge"),
        pytest.param(True, "192.168.1.8", False, id="on its host's network"),
        pytest.param(False, "172.20.10.2", False, id="on a phone's hotspot"),
    ],
)
def test_a_container_is_one_with_an_address_of_its_own(monkeypatch, marked, address, inside):
    monkeypatch.delenv("container", raising=False)
    monkeypatch.delenv("KUBERNETES_SERVICE_HOST", raising=False)
    with monkeypatch.context() as patch:
        patch.setattr(network.Path, "exists", lambda _: marked)
        patch.setattr(network, "lan_address", lambda: address)
        answer = network.in_container()
    assert answer is inside
