"""Words and numbers as people type them."""

import re
import tomllib
import unicodedata
from collections.abc import Collection, Iterable
from difflib import get_close_matches
from functools import cache

from engine.folders import ASSETS
from engine.office.limits import LIMITS
from engine.office.mistakes import Found, Mistake, at, quoted
from engine.sim.base.text import Text, scrub
from engine.sim.state.workplace import GROUPS, SOFTWARE, Workplace

LISTED_CHOICES = 20
# Composing text can take quadratic time, so what is far too long is never composed. Decomposed Hangul
# and indentation make honest text a few times longer than it ends up.
SLACK = 8
# What stands before an entry in a typed list: "1.", "(2)", "③", "-", "•", "- [ ]".
BULLET = re.compile(
    r"^\s*+(?:\(?\d{1,3}[.)](?!\d)|\[\d{1,3}\]|#\d{1,3}\b|[①-⑳•·∙ㆍ◦○●▪■□▶▷►◆◇★☆✓✔☐☑‣\uf0b7]"
    r"|(?:[-–—*+] )?\[[ x]\]|[-–—*+>](?!\d))\s*"
)


def fold(word: str) -> str:
    """What is left of a word when case, width, spaces and joining marks do not count."""
    composed = unicodedata.normalize("NFKC", scrub(word[: LIMITS["name"] * SLACK]))
    return re.sub(r"[\s_\-\u200b\ufeff]", "", composed.casefold())


def slug(word: str) -> str:
    return scrub(word.lower()).replace(" ", "_")


@cache
def other_names() -> dict[str, dict[str, list[str]]]:
    return tomllib.loads((ASSETS / "offices" / "spellings.toml").read_text(encoding="utf-8"))


@cache
def spellings(choices: tuple[str, ...], group: str, workplace: Workplace = SOFTWARE) -> dict[str, str]:
    """Each folded way to write one of `choices`, with the choice that it means."""
    others = other_names().get(group, {})
    if group in GROUPS:
        others = {id: [term.name.en, term.name.ko, *term.spellings] for id, term in workplace.terms(group).items()}
    known = {fold(other): choice for choice in choices for other in others.get(choice, ())}
    return known | {fold(choice): choice for choice in choices}


def did_you_mean(typed: object, known: dict[str, str]) -> Text:
    """Empty if nothing is close."""

    def letters(word: str) -> str:  # Hangul is compared by its letters: a name has too few syllables
        return unicodedata.normalize("NFD", word)

    by_letters = {letters(spelling): meant for spelling, meant in known.items()}
    word = fold(typed[: LIMITS["name"]]) if isinstance(typed, str) else ""
    for close in get_close_matches(letters(word), by_letters, n=1, cutoff=0.65):
        return Text(f'Did you mean "{by_letters[close]}"?', f'혹시 "{by_letters[close]}"인가요?')
    return Text()


def suggestion(typed: object, known: dict[str, str]) -> Text:
    if close := did_you_mean(typed, known):
        return close
    choices = list(dict.fromkeys(known.values()))
    listed = ", ".join(choices[:LISTED_CHOICES]) + (", ..." if len(choices) > LISTED_CHOICES else "")
    return Text(f"Use one of: {listed}.", f"다음 중에서 골라 주세요: {listed}.")


def choice(typed: object, choices: Iterable[str], group: str = "", workplace: Workplace = SOFTWARE) -> str:
    known = spellings(tuple(choices), group, workplace)
    if isinstance(typed, str) and fold(typed) in known:
        return known[fold(typed)]
    hint = suggestion(typed, known)
    raise Mistake(
        f"{quoted(typed)} is not one of the choices. {hint.en}",
        f"{quoted(typed)}: 쓸 수 없는 값입니다. {hint.ko}",
    )


def table(typed: object, keys: Collection[str], group: str = "key", found: Found | None = None) -> dict[str, object]:
    """A table under its proper keys. An unknown or repeated key is refused, or added to `found`, never skipped."""
    if not isinstance(typed, dict):
        raise Mistake(
            f"{quoted(typed)} should be a table of keys and values, such as {next(iter(keys))}.",
            f"{quoted(typed)}: 키({next(iter(keys))} 등)와 값으로 된 표가 와야 합니다.",
        )
    known = spellings(tuple(keys), group)
    entries: dict[str, object] = {}
    wrong = Found() if found is None else found
    for written, value in typed.items():
        key = known.get(fold(str(written)))
        if key is None:
            hint = suggestion(written, known)
            step = quoted(written).strip('"')
            wrong.add(Mistake(f"There is no such key here. {hint.en}", f"여기에는 없는 키입니다. {hint.ko}", step))
        elif key in entries:
            wrong.add(given_twice(key))
        else:
            entries[key] = value
    if found is None:
        wrong.report()
    return {key: value for key, value in entries.items() if value is not None}


def given_twice(key: str) -> Mistake:
    return Mistake("This is given twice. Remove one.", "두 번 적혀 있습니다. 하나를 지워 주세요.", key)


def number(typed: object, low: int, high: int, units: str = "") -> int:
    """A whole number, which may stand in quotes and beside one of `units` (a regular expression)."""
    written = str(typed)[: LIMITS["name"] * SLACK] if isinstance(typed, str | int | float) else ""
    written = unicodedata.normalize("NFKC", scrub(written))
    found = re.fullmatch(rf"(?:{units}) ?(-?\d{{1,18}})(?:\.0+)? ?(?:{units})", written, re.IGNORECASE)
    if found is None or not low <= int(found[1]) <= high:
        raise Mistake(
            f"{quoted(typed)} does not fit. Give a whole number from {low} to {high}.",
            f"{quoted(typed)}: 쓸 수 없는 값입니다. {low}부터 {high}까지의 정수를 적어 주세요.",
        )
    return int(found[1])


def switch(typed: object) -> bool:
    word = str(typed) if isinstance(typed, int) else typed
    return choice(word, ("true", "false"), "switch") == "true"


def words(typed: object, limit: str, required: bool = False) -> str:
    if isinstance(typed, bool) or not isinstance(typed, str | int):
        raise Mistake(
            f"{quoted(typed)} should be text. Put it in double quotes.",
            f"{quoted(typed)}: 글이 와야 합니다. 큰따옴표로 감싸 주세요.",
        )
    clean = str(typed).strip()
    if len(clean) <= LIMITS[limit] * SLACK:
        clean = scrub(clean)
    if len(clean) > LIMITS[limit]:
        raise Mistake(
            f"This has {len(clean)} characters. Shorten it to {LIMITS[limit]}.",
            f"{len(clean)}자입니다. {LIMITS[limit]}자 이내로 줄여 주세요.",
        )
    if required and not clean.strip(" \u200b\ufeff"):
        raise Mistake("This is empty. Write something here.", "비어 있습니다. 내용을 적어 주세요.")
    return clean


def text(typed: object, limit: str, required: bool = False) -> Text:
    """A plain string, or a table by language in which either language stands in for the other."""
    if not isinstance(typed, dict):
        return Text.of(words(typed, limit, required))
    given = {}
    for lang, value in table(typed, ("en", "ko"), "language").items():
        with at(lang):
            given[lang] = words(value, limit)
    en, ko = given.get("en"), given.get("ko")
    return Text(words(en or ko or "", limit, required), words(ko or en or "", limit, required))


def entries(typed: object, most: int, commas: bool = False) -> list[object]:
    """A list. One string may hold an entry on each line, and with `commas` several on a line."""
    if isinstance(typed, str) and (commas or "\n" in typed.strip()):
        parts = re.split("[\n,，、]" if commas else "\n", typed)
        typed = [BULLET.sub("", part) for part in parts if part.strip()]
    listed = list(typed) if isinstance(typed, list | tuple) else [typed]
    if len(listed) > most:
        raise Mistake(
            f"There are {len(listed)} entries. Keep at most {most}.",
            f"항목이 {len(listed)}개입니다. {most}개 이하로 줄여 주세요.",
        )
    return listed
