"""One method for each command. Each returns the server's answer, or raises `Refused`."""

from farkle.client.actions.arriving import Arriving
from farkle.client.actions.club_books import ClubBooks
from farkle.client.actions.club_keeping import ClubKeeping
from farkle.client.actions.clubs import Clubs
from farkle.client.actions.hosting import Hosting
from farkle.client.actions.playing import Playing
from farkle.client.actions.tournaments import Tournaments


class Actions(Arriving, Playing, Hosting, Clubs, ClubKeeping, ClubBooks, Tournaments):
    pass
