"""What people call a score book's columns, in our four languages."""

import re
from functools import lru_cache

from farkle.text import spelling_of, tidy, without_accents

_HEADINGS = {
    "date": "date, day, when, played, played on, date played, game date, datum, tag, spieltag, "
    "spieldatum, gespielt am, wann, fecha, dia, jour, quand, soiree, abend",
    "game": "game, match, round, spiel, spielnummer, runde, partie, partida, juego, ronda, jeu, "
    "manche, de partie, de partida",
    "name": "name, player, player name, spieler, spielerin, spieler in, jugador, jugadora, nombre, "
    "joueur, joueuse, nom, prenom, vorname, who, wer, quien, qui",
    "table": "table, tisch, mesa",
    "score": "score, scores, points, pts, final, punkte, punktzahl, endstand, puntos, puntuacion",
    "result": "result, ergebnis, resultado, resultat",
    "won": "won, win, winner, winners, gewonnen, gewinner, sieg, sieger, gano, ganador, ganadora, "
    "siegerin, gewinnerin, ganadores, victoria, gagne, gagnant, gagnante, gagnants, vainqueur, "
    "victoire",
    "total": "total, totals, grand total, subtotal, sum, average, summe, gesamt, gesamtsumme, "
    "insgesamt, durchschnitt, suma, totales, promedio, somme, totaux, moyenne, avg, mean, "
    "gesamtpunkte, zwischensumme, mittelwert, schnitt",
    "figure": "best, high, highest, highscore, top, low, lowest, winning, maximum, minimum, "
    "margin, difference, diff, count, rank, siege, bestwert, rekord, differenz, abstand, anzahl, "
    "platz, victorias, mejor, maximo, maxima, diferencia, puesto, victoires, meilleur, ecart",
    "other": "note, notes, comment, comments, remarks, place, location, venue, where, time, "
    "season, year, month, week, rules, rounds, target, duration, players, "
    "notiz, notizen, bemerkung, bemerkungen, kommentar, ort, zeit, uhrzeit, saison, jahr, monat, "
    "woche, regeln, runden, dauer, "
    "nota, notas, comentario, comentarios, lugar, hora, temporada, ano, mes, semana, reglas, "
    "rondas, remarque, remarques, commentaire, commentaires, lieu, heure, annee, mois, semaine, "
    "regles, timestamp, zeitstempel, horodateur, marca temporal, kw, lfd",
}
_NUMBERING = {"#", "id", "n", "no", "nr", "num", "number", "nummer", "numero"}
_OF_OUR_EXPORT = (
    *("ended_utc", "member", "bot", "left", "guest", "removed", "order"),
    *("best_turn", "turns", "farkles", "accuracy", "games", "wins", "tally_season"),
)
_ROLES = {word: role for role, words in _HEADINGS.items() for word in words.split(", ")}
_ROLES |= {role.replace("_", " "): role for role in _OF_OUR_EXPORT}
_JOINING = {"a", "e", "s", "in", "of", "the", "de", "del", "du", "la", "le", "der", "des"}
_SUMMING_UP = {"total", "figure", "wins"}

YES = {
    *("1", "x", "✓", "✔", "yes", "y", "true", "won", "win", "w"),
    *("ja", "j", "wahr", "gewonnen", "sieg"),
    *("si", "s", "verdadero", "gano", "victoria"),
    *("oui", "vrai", "gagne", "victoire"),
}
NO = {
    *("0", "no", "n", "false", "lost", "loss", "l"),
    *("nein", "falsch", "verloren", "niederlage"),
    *("falso", "perdio", "derrota"),
    *("non", "faux", "perdu", "defaite"),
}
TIE = {"tie", "tied", "draw", "unentschieden", "gleichstand", "empate", "egalite", "ex aequo"}


@lru_cache(maxsize=4096)
def spelling(name: str) -> str:
    """Whatever its case."""
    return spelling_of(tidy(name))


@lru_cache(maxsize=4096)
def folded(text: str) -> str:
    """Whatever its case and accents."""
    return without_accents(spelling(text))


def role_of(heading: object) -> str | None:
    """What a column with this heading holds. None if it may be a player's name."""
    words = _words_in(heading)
    telling = [word for word in words if word not in _NUMBERING]
    if role := "game" if words and not telling else _ROLES.get(" ".join(telling)):
        return role
    roles = {_ROLES.get(word) for word in telling if not (word.isdigit() or word in _JOINING)}
    if "total" in roles:  # "Total so far"
        return "total"
    if None in roles and "wins" not in roles:  # "George Best" and "Ji Won" are players
        return None
    if roles & _SUMMING_UP or {"won", "score"} <= roles:  # "High score", "Winner's points"
        return "figure"
    if "won" in roles:  # "Who won?", "Ganador/a"
        return "won"
    numbered = any(map(str.isdigit, telling))  # "Score 1" is one of several
    return "score" if roles == {"score"} and not numbered else None  # "Puntuación final"


def sums_up(label: str) -> bool:
    """Whether a row that starts with this holds figures about the games above it."""
    return label == "Ø" or role_of(label) in _SUMMING_UP


def player_in(heading: str) -> str:
    """The name in "Ann's score", "Punkte Ann" or "Puntos de Ann"."""
    words = heading.split()
    name = " ".join(word for word in words if role_of(word) != "score")
    if len(name.split()) == len(words):
        return heading
    return re.sub(r"^(de |von |d['\u2019])|['\u2019]s$", "", name).strip(" -:") or heading


def _words_in(heading: object) -> list[str]:
    return re.findall(r"[^\W_]+|#", folded(re.sub(r"\(.*\)|[°º]", "", str(heading))))
