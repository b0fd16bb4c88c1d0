import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from farkle.rules import Refusal
from farkle.text import (
    CODE_ALPHABET,
    distinct_name,
    room_code,
    spelling_of,
    tidy,
    tidy_chat,
    tidy_name,
    without_accents,
)

FAMILY = "👨\u200d👩\u200d👧\u200d👦"
SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
KISS = "👩🏽\u200d❤\ufe0f\u200d💋\u200d👨🏿"
DIRECTION = "\u061c\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
PLACEHOLDERS = "\ufffc\ufffd\uffff\ufdd0\u303f\U00013441\U0001d159"


@pytest.mark.parametrize(
    "name",
    [
        *["Zoë O'Neil", "Nguyễn Thị", "Дарья", "Ἀθηνᾶ", "李小龍", "さくら", "김민준", "محمد"],
        *["שָׂרָה", "प्रिया", "น้ำผึ้ง", "ශ්\u200dරී", "علی\u200cرضا", "བསྒྲུབས", "葛\U000e0100城"],
        *["🎲", "👍🏾", "🇧🇷", "1\ufe0f\u20e3", FAMILY, SCOTLAND, KISS, "<b>[red]&amp;"],
    ],
)
def test_a_name_in_any_script_is_left_as_it_is(name):
    assert tidy_name(name) == unicodedata.normalize("NFC", name)


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        pytest.param("  Ada \t\u00a0 Byron\u3000", "Ada Byron", id="spaces"),
        pytest.param("one\r\ntwo\u2028three\x85four", "one two three four", id="line breaks"),
        pytest.param("\x1b[2JAda\x07\x00\x7f\x9b", "[2JAda", id="escape sequences"),
        pytest.param(f"A{DIRECTION}da", "Ada", id="direction"),
        pytest.param("\ufeffA\u200bd\u00ada\u2060", "Ada", id="invisible"),
        pytest.param("Ada \u200b Byron", "Ada Byron", id="no double space is left behind"),
        pytest.param("A\ud800da", "Ada", id="half a surrogate pair"),
        pytest.param("Ada\ufffc", "Ada", id="a pasted picture"),
        pytest.param("Zoe\u0308", "Zoë", id="composed"),
        pytest.param("x" + "\u0336" * 100, "x" + "\u0336" * 8, id="piled marks"),
    ],
)
def test_what_could_disturb_a_page_a_log_or_a_terminal_is_dropped(typed, shown):
    assert tidy(typed) == shown


@pytest.mark.parametrize(
    "typed", ["", " \n", DIRECTION, *"\u200d\u3164\u2800\u0301", *PLACEHOLDERS]
)
def test_a_name_or_message_that_shows_nothing_is_refused(typed):
    with pytest.raises(Refusal, match="Enter a name"):
        tidy_name(typed)
    with pytest.raises(Refusal, match="1 to 400"):
        tidy_chat(typed)


@pytest.mark.parametrize("character", ["a", "龍", "👍🏾", "🇧🇷"])
@pytest.mark.parametrize(("check", "most"), [(tidy_name, 24), (tidy_chat, 400)])
def test_length_is_counted_in_what_people_see(check, most, character):
    assert check(character * most) == character * most
    with pytest.raises(Refusal, match=str(most)):
        check(character * (most + 1))


def test_one_endless_emoji_is_too_long_a_name():
    with pytest.raises(Refusal, match="at most"):
        tidy_name("\u200d".join("👨" * 100))


@settings(max_examples=300, derandomize=True, database=None, deadline=None)
@given(st.text(st.characters() | st.sampled_from(DIRECTION + "\x1b\n \u200d\u0301\ud800")))
def test_tidy_text_is_one_safe_line_and_stays_as_it_is(typed):
    line = tidy(typed)
    assert not {unicodedata.category(each) for each in line} & {"Cc", "Cs", "Zl", "Zp"}
    assert not set(line) & set(DIRECTION)
    assert tidy(line) == line


@pytest.mark.parametrize(
    ("name", "taken"),
    [
        pytest.param("Ada", "Ada", id="the same"),
        pytest.param("ADA", "ada", id="case"),
        pytest.param("Аda", "Ada", id="Cyrillic"),
        pytest.param("Βο", "Bo", id="Greek"),
        pytest.param("Eνa", "Eva", id="a small Greek nu"),
        pytest.param("Νed", "Ned", id="a capital Greek nu"),
        pytest.param("Pɑt", "Pat", id="a Latin alpha"),
        pytest.param("Ａｄａ", "Ada", id="full width"),
        pytest.param("𝐀𝐝𝐚", "Ada", id="mathematical"),
        pytest.param("BiII", "Bill", id="capital i"),
        pytest.param("B0b", "Bob", id="zero"),
        pytest.param("Torn", "Tom", id="r and n"),
        pytest.param("O’Neil", "O'Neil", id="apostrophes"),
        pytest.param("A\u200dda", "Ada", id="a joiner"),
        pytest.param("❤\ufe0f", "❤", id="an emoji's style"),
    ],
)
def test_a_lookalike_is_numbered(name, taken):
    assert distinct_name(name, [taken]) == f"{name} 2"


@pytest.mark.parametrize(("name", "taken"), [("Zoë", "Zoe"), ("👍🏾", "👍🏻"), ("李", "季")])
def test_names_that_differ_are_left_alone(name, taken):
    assert distinct_name(name, [taken]) == name


def test_a_number_that_is_taken_is_skipped():
    assert distinct_name("Ada", ["Ada", "ada 2", "Ada3"]) == "Ada 4"


def test_a_long_name_is_cut_between_characters_to_fit_its_number():
    name = "a" * 21 + FAMILY + "bc"
    assert distinct_name(name, [name]) == "a" * 21 + FAMILY + " 2"


@pytest.mark.parametrize(
    "typed",
    [
        *["KXQ7MD", "kxq7md", " kxq 7md\n", "KXQ-7MD", "K X Q 7 M D", "#KXQ7MD", "“KXQ7MD”"],
        *["ＫＸＱ７ＭＤ", "\u202aKXQ\u200b7MD\u202c", "КХQ7МD"],
        "http://192.168.1.20:8765/r/KXQ7MD",
        "dice.example.org/r/kxq7md/",
        "HTTPS://DICE.EXAMPLE.ORG/R/KXQ7MD",
        "https://example.org/games/farkle/r/KXQ7MD?utm_source=chat#top",
        "https://example.org/r/tavern/r/KXQ7MD",
        "https://example.org/r/KXQ7MD?from=/r/farkle",
        "https://example.org/tv/KXQ7MD",
        "https://example.org/r/KXQ%207MD",
        "<https://example.org/r/KXQ7MD>.",
        "Coming? Join us at https://example.org/r/KXQ7MD, we start at 8",
        "https://example.org/r/KXQ-7MD see you there",
        "https://redirect.example/?to=https%3A%2F%2Fexample.org%2Fr%2FKXQ7MD&at=1",
    ],
)
def test_a_code_works_as_people_type_and_paste_it(typed):
    assert room_code(typed) == "KXQ7MD"


@pytest.mark.parametrize(
    "typed",
    ["", "KXQ7M", "KXQ7MDD", "骰子骰子骰子", "http://pi", "https://example.org/r/", "x/r/KXQ7MDD"],
)
def test_what_holds_no_code(typed):
    assert room_code(typed) is None


def test_codes_avoid_the_characters_that_get_mixed_up():
    assert not set(CODE_ALPHABET) & set("0O1IL5S2Z8B6G")


@pytest.mark.parametrize(
    ("typed", "plain"), [("Søren", "soren"), ("ŁUKASZ", "lukasz"), ("Ｚoë", "zoe")]
)
def test_a_name_without_its_accents(typed, plain):
    assert without_accents(spelling_of(typed)) == plain
