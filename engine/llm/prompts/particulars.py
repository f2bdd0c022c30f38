"""Particulars: the details of an incident that is beginning, for this workplace and these people."""

import re
from collections.abc import Iterable
from contextlib import suppress

from engine.llm.client.faults import Fault
from engine.llm.client.form import Filled, Form
from engine.llm.prompts.layers import Layers, quoted, templates
from engine.llm.prompts.proofreading import Proofreader
from engine.sim.base.text import LANGS, Lang, Text
from engine.sim.state.commissions import Blank, ParticularsBrief
from engine.speech.grammar import grammar
from engine.speech.own_words import names_in

MOST_BLANKS = 4
USES = 3  # sentences shown for each
SKETCH = 140  # characters of a persona
LONGEST = {"en": 60, "ko": 30}  # characters
TOKENS_A_BLANK = 70
ARTICLE = re.compile(r"(?:an?|the) ", re.IGNORECASE)
# A second sentence; or a Korean particle or ending that no noun is likely to end in, where the slot brings its own.
NO_NOUN = re.compile(r"[!?:;]|(?<!\b\w\w)(?<!\b\w)(?<!Mrs)\. |(?:를|에서|에게|습니다|[어아해예]요|[했었았]다)$")


def particulars_form(brief: ParticularsBrief, lang: Lang) -> Form:
    layers, words = Layers(brief.setting, lang), templates("write")["particulars"]
    blanks = dict(list(brief.blanks.items())[:MOST_BLANKS])
    keys = [f"{name}_{each}" for name in blanks for each in LANGS]
    described = (
        words["blank"].format(
            name=name,
            en=quoted(blank.examples[0].en),
            ko=quoted(blank.examples[0].ko),
            uses=" ".join(quoted(use(lang).partition("||")[0]) for use in blank.uses[:USES]),
        )
        for name, blank in blanks.items()
    )
    task = words["task"].format(
        question=quoted(brief.question.en),
        people="\n".join(layers.profile(profile, SKETCH) for profile in brief.people),
        blanks="\n".join(described),
        keys=", ".join(keys),
    )
    prompt = layers.apart(task)
    names = [grammar(each).short_name(badge) for badge in brief.setting.roster.values() for each in LANGS]

    def read(filled: Filled) -> dict[str, Text]:
        """Each needs both languages, or the two would tell different stories."""
        written = {}
        for name, blank in blanks.items():
            with suppress(Fault):
                en, ko = (
                    noun_phrase(filled[f"{name}_{each}"], each, Proofreader(each, prompt), names) for each in LANGS
                )
                written[name] = Text(_fitted(en, name, blank), ko)
        return written

    return Form(
        "particulars", prompt, dict.fromkeys(keys, ()), TOKENS_A_BLANK * len(blanks), read, optional=tuple(keys)
    )


def noun_phrase(raw: str, lang: Lang, reader: Proofreader, names: Iterable[str]) -> str:
    """Raises Fault. It names nobody, since it may be said to anyone, and by anyone."""
    phrase = reader.prose(raw).rstrip(".,")
    if not 0 < len(phrase) <= LONGEST[lang] or NO_NOUN.search(phrase) or names_in(phrase, names):
        raise Fault("garbled")
    return phrase


def _fitted(phrase: str, name: str, blank: Blank) -> str:
    """English, with an article and a capital only where the file's own have them. Raises Fault."""
    examples = [example.en for example in blank.examples]
    if not any(map(ARTICLE.match, examples)) and (article := ARTICLE.match(phrase)):
        phrase = phrase[article.end() :]
    if all(example[0].islower() for example in examples) and (ARTICLE.match(phrase) or phrase[1:].islower()):
        phrase = phrase[0].lower() + phrase[1:]
    wrong_article = "a" if phrase[0].lower() in "aeiou" else "an"
    if any(re.search(rf"\b{wrong_article} \{{{name}\}}", use.en, re.IGNORECASE) for use in blank.uses):
        raise Fault("garbled")
    return phrase
