"""What people call a score book's columns, in our four languages."""

import re
import unicodedata
from functools import lru_cache

from farkle.clubs.club import spelling_of
from farkle.text import tidy

_ACCENTS = re.compile("[\u0300-\u036f]")
_STROKES = str.maketrans("øłđı", "oldi")

_HEADINGS = {
    "date": "date, day, when, played, played on, date played, game date, datum, tag, spieltag, "
    "spieldatum, gespielt am, wann, fecha, dia, jour, quand, soiree, abend",
    "game": "game, match, round, spiel, spielnummer, runde, partie, partida, juego, ronda, jeu, "
    "manche, de partie, de partida",
    "name": "name, player, player name, spieler, spielerin, spieler in, jugador, jugadora, nombre, "
    "joueur, joueuse, nom",
    "score": "score, points, pts, final score, result, punkte, punktzahl, ergebnis, puntos, "
    "puntuacion, resultado, resultat",
    "won": "won, win, winner, winners, gewonnen, gewinner, sieg, sieger, gano, ganador, ganadora, "
    "victoria, gagne, gagnant, gagnante, vainqueur, victoire",
    "total": "total, totals, grand total, subtotal, sum, average, summe, gesamt, gesamtsumme, "
    "insgesamt, durchschnitt, suma, totales, promedio, somme, totaux, moyenne",
    "other": "note, notes, comment, comments, remarks, place, location, venue, where, time, "
    "season, year, month, week, rules, rounds, target, duration, players, "
    "notiz, notizen, bemerkung, bemerkungen, kommentar, ort, zeit, uhrzeit, saison, jahr, monat, "
    "woche, regeln, runden, dauer, "
    "nota, notas, comentario, comentarios, lugar, hora, temporada, ano, mes, semana, reglas, "
    "rondas, remarque, remarques, commentaire, commentaires, lieu, heure, annee, mois, semaine, "
    "regles",
}
_NUMBERING = {"#", "id", "n", "no", "nr", "num", "number", "nummer", "numero"}
_OF_OUR_EXPORT = (
    *("ended_utc", "member", "bot", "left", "guest", "removed", "order"),
    *("best_turn", "turns", "farkles", "accuracy", "games", "wins", "tally_season"),
)
_ROLES = {word: role for role, words in _HEADINGS.items() for word in words.split(", ")}
_ROLES |= {role.replace("_", " "): role for role in _OF_OUR_EXPORT}

YES = {
    "1",
    "x",
    "yes",
    "y",
    "true",
    "won",
    "ja",
    "j",
    "wahr",
    "si",
    "s",
    "verdadero",
    "oui",
    "vrai",
}
NO = {"0", "no", "n", "false", "lost", "nein", "falsch", "falso", "non", "faux"}


@lru_cache(maxsize=4096)
def spelling(name: str) -> str:
    """Whatever its case."""
    return spelling_of(tidy(name))


@lru_cache(maxsize=4096)
def folded(text: str) -> str:
    """Whatever its case and accents."""
    return _ACCENTS.sub("", unicodedata.normalize("NFD", spelling(text))).translate(_STROKES)


def role_of(heading: object) -> str | None:
    """What a column with this heading holds. None if it may be a player's name."""
    text = folded(re.sub(r"\(.*\)|[°º]", "", str(heading)))
    words = re.findall(r"[^\W_]+|#", text)
    telling = " ".join(word for word in words if word not in _NUMBERING)
    return "game" if words and not telling else _ROLES.get(telling)
