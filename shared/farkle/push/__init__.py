"""What gateways and lobbies share of Web Push: the tavern's keys, and the hosts that it trusts."""
