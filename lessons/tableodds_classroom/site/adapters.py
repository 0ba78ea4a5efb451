"""This computer's addresses, with those that other devices can reach first."""

import ipaddress
import re
import socket
from typing import NamedTuple

import psutil

# Of virtual machines, containers and VPNs, as Windows, macOS and Linux name them.
_VIRTUAL = re.compile(
    r"wsl|vethernet|hyper-v|virtual|vmware|vpn|tailscale|zerotier|wireguard|nordlynx|bluetooth"
    r"|^(docker|veth|br-|bridge|virbr|vboxnet|vmnet|lx[cd]|cni|podman|u?tun|tap|ppp|wg|zt|ipsec)",
    re.IGNORECASE,
)


class Adapter(NamedTuple):
    is_virtual: bool
    name: str
    ip: str


def adapters() -> list[Adapter]:
    found, stats = [], psutil.net_if_stats()
    for name, links in psutil.net_if_addrs().items():
        for link in (link for link in links if link.family == socket.AF_INET):
            ip = ipaddress.ip_address(link.address)
            if not (ip.is_loopback or ip.is_link_local) and (name not in stats or stats[name].isup):
                is_tunnel = bool(link.ptp) or link.netmask == "255.255.255.255"
                found.append(Adapter(is_tunnel or bool(_VIRTUAL.search(name)), name, link.address))
    return sorted(found, key=lambda adapter: adapter.is_virtual)
