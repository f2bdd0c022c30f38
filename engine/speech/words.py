"""Names for the game's vocabulary, such as `cause.deadline`, from assets/lines/<lang>/words.toml."""

import tomllib
from collections.abc import Mapping
from functools import cache

from engine.folders import ASSETS
from engine.sim.base.text import Lang
from engine.sim.state.briefs import Roster
from engine.sim.state.workplace import GROUPS, SOFTWARE
from engine.sim.vocab.happenings import Happening
from engine.speech.swaps import swapper


@cache
def words(lang: Lang) -> dict[str, dict[str, str]]:
    """With the default workplace's terms, for scripts. The game asks the office's own: `Workplace.name_of`."""
    table = tomllib.loads((ASSETS / "lines" / lang / "words.toml").read_text(encoding="utf-8"))
    for group in GROUPS:
        table.setdefault(group, {}).update({id: term.name(lang) for id, term in SOFTWARE.terms(group).items()})
    return table


def word(lang: Lang, group: str, key: str) -> str:
    """A key with no entry is its own name."""
    return words(lang).get(group, {}).get(key, key.replace("_", " "))


def story_of(what: Happening, stories: Mapping[str, Mapping[str, str]], roster: Roster, lang: Lang) -> str:
    """Its wording in a stories.toml, in the workplace's words: the one that names its particulars, if it has them."""
    fuller = stories["particular"].get(what.kind, "")
    story = fuller if any(f"{{{name}" in fuller for name, _ in what.particulars) else stories["story"][what.kind]
    return in_their_words(story, roster, lang)


def in_their_words(template: str, roster: Roster, lang: Lang) -> str:
    return swapper(next((badge.workplace for badge in roster.values()), SOFTWARE), lang)(template)
