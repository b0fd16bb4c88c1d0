"""The lobby service: rooms, seats, the host, presence and chat."""
