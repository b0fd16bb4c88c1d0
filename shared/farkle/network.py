"""Where other devices can find this machine. Only reads its interfaces; sends nothing."""

import os
import socket
from collections.abc import Iterable
from ipaddress import IPv4Address, IPv4Network
from pathlib import Path

import psutil

# Bridges of containers and virtual machines, and VPNs: no guest's phone is on those.
_VIRTUAL = (
    *("docker", "br-", "veth", "cni", "podman", "lxc", "lxd", "virbr", "vboxnet", "vmnet"),
    *("bridge", "tun", "tap", "utun", "wg", "tailscale", "zt", "ppp"),
)
_DOCKER_POOL = IPv4Network("172.16.0.0/12")
_LIKELIEST_FIRST = (IPv4Network("192.168.0.0/16"), IPv4Network("10.0.0.0/8"), _DOCKER_POOL)


def lan_address() -> str | None:
    """This machine's IPv4 address on the home network, if it is on one."""
    running = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    return likeliest_address(
        (name, entry.address)
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in running and entry.family == socket.AF_INET
    )


def likeliest_address(interfaces: Iterable[tuple[str, str]]) -> str | None:
    """Of (interface, address) pairs, the address that a home router most likely gave out."""
    real = (
        IPv4Address(text) for name, text in interfaces if not name.startswith(("lo", *_VIRTUAL))
    )
    usable = [address for address in real if not (address.is_loopback or address.is_link_local)]
    usable.sort(key=lambda address: [address not in network for network in _LIKELIEST_FIRST])
    return str(usable[0]) if usable else None


def in_container() -> bool:
    """Whether `lan_address` is a container's own, which guests cannot reach."""
    # Podman, systemd-nspawn and this project's image all set `container`.
    if {"container", "KUBERNETES_SERVICE_HOST"} & os.environ.keys():
        return True
    # A Docker container may also share its host's network, and then has a good address.
    address = lan_address() if Path("/.dockerenv").exists() else None
    return address is not None and IPv4Address(address) in _DOCKER_POOL
