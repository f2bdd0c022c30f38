"""Read: a person's free text, or a planted idea, into typed fields. Nothing but a choice comes out of either."""

from itertools import product
from typing import Any

from engine.llm.client.form import Filled, Form
from engine.llm.prompts.layers import Layers, bare, quoted, spaced, templates
from engine.sim.base.text import LANGS, Lang, Text
from engine.sim.state.character import Character
from engine.sim.state.commissions import IdeaBrief, PersonBrief, Sense
from engine.sim.vocab.ambitions import AMBITIONS
from engine.sim.vocab.manners import MANNERS
from engine.sim.vocab.qualities import DRIVES, TALKATIVENESS, TRAITS, TYPES

NONE, NOBODY = "none", "nobody"
CHOICES: dict[str, tuple[str, ...]] = {
    "type": TYPES,
    "drive": DRIVES,
    "talkativeness": tuple(TALKATIVENESS),
    "manner": tuple(MANNERS),
    "ambition": tuple(AMBITIONS),
    "mbti": tuple(map("".join, product("EI", "SN", "TF", "JP"))),
}
TRAIT_KEYS = ("trait", "trait2")
LONGEST_TITLE = 30  # characters, as in an office file
PERSON_CAP, IDEA_CAP = 140, 60  # output tokens


def person_form(brief: PersonBrief, lang: Lang) -> Form:
    layers, words, persona = Layers(brief.setting, lang), templates("read")["person"], brief.persona
    keys = {name: CHOICES[name] for name in brief.unset if name in CHOICES}
    keys |= dict.fromkeys(TRAIT_KEYS, TRAITS) if "traits" in brief.unset else {}
    described = [f"{key}: " + words["keys"][key].format(choices="/".join(allowed)) for key, allowed in keys.items()]
    public = persona.persona
    # A text that was written in two languages has a title in each.
    titles = {"title" if public.en == public.ko else f"title_{each}": each for each in LANGS}
    titles = titles if "title" in brief.unset and public else {}
    for key, each in titles.items():
        source = "“About them”" if public(each) == public(lang) else quoted(public(each))
        described.append(f"{key}: " + words["keys"]["title"].format(source=source))
    texts = zip(words["texts"], (public, persona.goal, persona.private), strict=True)
    task = words["task"].format(
        name=layers.names[persona.id],
        age=persona.age,
        texts="\n".join(label.format(quoted(text(lang))) for label, text in texts if text),
        keys="\n".join(described),
    )

    def read(filled: Filled) -> Character:
        found: dict[str, Any] = {name: filled.get(name) or None for name in CHOICES}
        found["traits"] = tuple(dict.fromkeys(filled[key] for key in TRAIT_KEYS if filled.get(key) in TRAITS)) or None
        copied = [_title(filled[key], public(each)) for key, each in titles.items()]
        title = Text(copied[0] or copied[-1], copied[-1] or copied[0]) if copied else Text()
        return Character(title=title, **found)

    keys |= dict.fromkeys(titles, ())
    return Form("read", layers.apart(task, "project", "ground_rules"), keys, PERSON_CAP, read, optional=tuple(keys)[1:])


def _title(written: str, public: str) -> str:
    """The call saw their private text, and everyone hears a title: so it has to be words of the public text."""
    title = bare(written).strip(" .,\"'“”")
    if title.lower() not in bare(public).lower() or not 1 < len(title) <= LONGEST_TITLE:
        return ""
    return title[0].upper() + title[1:]


def idea_form(brief: IdeaBrief, lang: Lang) -> Form:
    layers, words = Layers(brief.setting, lang), templates("read")["idea"]
    people = {layers.names[id]: id for id in (*brief.colleagues, brief.thinker)}
    task = words["task"].format(
        name=layers.names[brief.thinker],
        idea=quoted(brief.idea(lang)),
        ties=", ".join(f"{layers.names[tie.to]} {spaced(tie.state)} {tie.affinity}" for tie in brief.ties),
        stakes="; ".join(f"{stake} ({words['stakes'][stake]})" for stake in brief.stakes),
        acts="/".join(brief.acts),
        names=", ".join(people),
    )

    def read(filled: Filled) -> Sense:
        kind, act = filled["kind"], filled["act"]
        stake = kind if kind in brief.stakes else None
        return Sense(stake, kind == "wish", act if act in brief.acts else None, people.get(filled["who"]))

    keys = {"kind": ("wish", *brief.stakes, "news"), "act": (*brief.acts, NONE), "who": (*people, NOBODY)}
    return Form("read", layers.apart(task, "project", "ground_rules"), keys, IDEA_CAP, read, optional=("act", "who"))
