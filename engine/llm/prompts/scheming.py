"""Intend, for a model that leads: any legal move, with whom, when and with what angle."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from engine.llm.client.faults import Fault
from engine.llm.client.form import Filled, Form
from engine.llm.prompts import story_so_far
from engine.llm.prompts.cells import Cells, named_in, plain
from engine.llm.prompts.discretion import gives_away
from engine.llm.prompts.intending import ASIDE, DAYS, LONGEST_TOPIC, SENTENCE
from engine.llm.prompts.layers import Layers, quoted, spaced, templates
from engine.llm.prompts.proofreading import Proofreader
from engine.llm.prompts.reflecting import Reflection
from engine.sim.base import clock
from engine.sim.base.text import Lang, Text
from engine.sim.state.briefs import IntendBrief, Intent, Outline
from engine.sim.state.latitude import Agenda, Offer, PlanLatitude, Planned
from engine.sim.state.proposals import Proposal
from engine.speech.grammar import grammar
from engine.speech.words import words as vocabulary

CAP = {"en": 400, "ko": 640}  # output tokens
LONGEST_ANGLE = 160  # characters
MOST_ENTRIES = 8
TOPIC_WORDS = 6  # more than these are something said, and no name for it
EXTRAS = ("lie", "step_out", "break_promise")
OWN_NEWS = ("give_notice",)  # what these say in any case, such as "I resign", is no secret in their angle


def agenda_form(brief: IntendBrief, latitude: PlanLatitude, lang: Lang) -> Form:
    layers, agenda, me = Layers(brief.setting, lang), templates("agenda"), brief.me
    reflection = Reflection(brief, layers, agenda["insight"])
    to_all = {offer.act: agenda["everyone"] for offer in latitude.offers if not offer.targets}
    left = ", ".join(
        f"{_time(i.at)} {i.move.act} {to_all.get(i.move.act, layers.names[i.move.target])}" for i in latitude.pending
    )
    task = agenda["task"].format(
        occasion=_occasion(brief, latitude, layers),
        time=_time(brief.setting.dice.tick),
        pending=agenda["pending"].format(list=left) if left else "",
        offers=_offers(brief, latitude, layers),
        dream=agenda["dream"].format(ambition=spaced(latitude.dream)) if latitude.dream else "",
        insights=reflection.task,
        count=latitude.moves,
        topic=next((agenda["topic"].format(act=offer.act) for offer in latitude.offers if offer.needs_topic), ""),
        tasks="".join(agenda["about"].format(act=o.act, task=quoted(o.task(lang))) for o in latitude.offers if o.task),
        outlet=next((words for offer in latitude.offers if (words := agenda["outlets"].get(offer.act))), ""),
        extras=_extras(brief, latitude),
        keep=agenda["keep"] * bool(me.knows),
        days="/".join(DAYS),
    )
    whole = layers.prompt(me.profile.minutes_left, [me.profile.id], task=task, **_mind(brief, latitude, layers))
    prompt = tuple(layer for layer in whole if layer[0] != "place")  # where they stand now bears on no plan
    thoughts = (ASIDE, *["dream"] * bool(latitude.dream), *["insight"] * bool(reflection.keys))
    asked = (*thoughts, "plan", "moves", *["keep"] * bool(me.knows), "day")
    keys = dict.fromkeys(asked, ())  # the choices are in the prompt, and are not paid for again in the schema

    def read(filled: Filled) -> Intent:
        # In private, people may well think in the words that describe them.
        reader = Proofreader(lang, prompt, layers.names.values(), may_quote=("employee",))

        def own_words(raw: str) -> str:
            with suppress(Fault):
                return reader.speech(raw, layers.names[me.profile.id])
            return ""

        def prose(raw: str, longest: int) -> str:
            with suppress(Fault):
                return reader.prose(raw, longest)
            return ""

        read = _agenda(filled, brief, latitude, layers, prose)
        plan, aside = own_words(filled["plan"]), own_words(filled[ASIDE])
        if not (plan or aside or read.moves):
            raise Fault("wrong_shape")
        if latitude.dream:
            read = replace(read, dream=own_words(filled["dream"]))
        verdict = Cells(filled.get("insight", ""), layers)
        insights = reflection.read(verdict.word(reflection.keys.get("kind", ())), own_words(" ".join(verdict.rest)))
        return Intent(
            DAYS.get(plain(filled["day"]), Outline()), (), insights, plan, (aside,) * bool(aside), agenda=read
        )

    optional = tuple(key for key in keys if key != "moves")
    return Form("intend", prompt, keys, CAP[lang], read, optional=optional, lists=("moves",))


def _time(tick: int) -> str:
    return clock.hhmm(clock.minute_of(tick))


def _occasion(brief: IntendBrief, latitude: PlanLatitude, layers: Layers) -> str:
    if not (shock := latitude.shock):
        return str(templates("intend")["occasions"][brief.occasion])
    numbers = (f"#{n}" for n, known in enumerate(brief.me.knows, 1) if known.what == shock.what)
    what = next(numbers, "") or quoted(grammar(layers.lang).memory(shock, brief.me.profile.id, brief.setting.roster))
    return str(templates("agenda")["shock"].format(what=what))


def _mind(brief: IntendBrief, latitude: PlanLatitude, layers: Layers) -> dict[str, str]:
    """What they know is numbered, so that a move can name its subject."""
    me, agenda, secret = brief.me, templates("agenda"), templates("shared")["self"]["secret"]
    listed = {known.what for known in me.knows} | {tale for matter in latitude.matters for tale in matter.tales}
    listed |= {latitude.shock.what} if latitude.shock else set()
    own = layers.whole_mind(
        replace(me, knows=(), memories=tuple(r for r in me.memories if r.memory.what not in listed))
    )
    knows = " ".join(
        f"#{number} {layers.story(known.what)} {layers.when(known.at, ahead=True)}".strip()
        + agenda["own_lie"] * (known.id in latitude.own_lies)
        + (agenda["kept"] if known.id in latitude.keeps else secret * known.secret)
        for number, known in enumerate(me.knows, 1)
    )
    parts = [knows and agenda["knows"].format(list=knows), own["memories"]]
    parts.append(story_so_far.told(layers, latitude.matters, latitude.promises))
    if outing := latitude.outing:
        just_back = latitude.shock is not None and latitude.shock.what.kind == "stepped_out"
        words = agenda["back"] + agenda["just_back"] * just_back if outing.gone else agenda["going"]
        parts.append(words.format(time=_time(outing.leaves), purpose=quoted(outing.purpose)))
    return own | {"memories": "\n".join(filter(None, parts))}


def _offers(brief: IntendBrief, latitude: PlanLatitude, layers: Layers) -> str:
    """Moves that are open with the same people share a line."""
    agenda, numbers = templates("agenda"), {known.id: n for n, known in enumerate(brief.me.knows, 1)}

    def whom(offer: Offer) -> str:
        rest = [person for person in brief.colleagues if person not in offer.targets]
        if not offer.targets or not rest:
            return str(agenda["anyone" if offer.targets else "everyone"])
        fewer = len(rest) + 1 < len(offer.targets)
        names = ", ".join(layers.names[person] for person in (rest if fewer else offer.targets))
        return str(agenda["but"].format(names=names)) if fewer else names

    groups: dict[str, list[str]] = {}
    for offer in latitude.offers:
        move = agenda["motive"].format(act=offer.act) if offer.fact_is_motive else offer.act
        groups.setdefault(whom(offer), []).append(f"{move} #{numbers[offer.fact]}" if offer.fact else move)
    return "\n".join(f"{', '.join(moves)}: {people}" for people, moves in groups.items())


def _extras(brief: IntendBrief, latitude: PlanLatitude) -> str:
    extras = templates("agenda")["extras"]
    legal = (latitude.lies, latitude.may_step_out, any(p.who == brief.me.profile.id for p in latitude.promises))
    forms = [extras[name].format(stakes="/".join(latitude.lies)) for name, ok in zip(EXTRAS, legal, strict=True) if ok]
    return str(extras["intro"].format(list="; ".join(forms))) if forms else ""


def _names_a_topic(cell: str) -> bool:
    """It has to read well in "they talked about ..."."""
    return len(cell.split()) <= TOPIC_WORDS and not SENTENCE.search(cell) and not cell.endswith((".", "…"))


def _agenda(
    filled: Filled, brief: IntendBrief, latitude: PlanLatitude, layers: Layers, prose: Callable[[str, int], str]
) -> Agenda:
    me = brief.me
    facts = dict(enumerate(me.knows, 1))
    colleagues = layers.names.keys() - {me.profile.id}
    offers = {offer.act: offer for offer in latitude.offers}

    def openly(cells: list[str], longest: int, act: str = "") -> str:
        """Words that go into a shared scene."""
        words = prose(cells[0], longest) if cells else ""
        said = (Text.of(group[act]) for group in vocabulary(layers.lang).values() if act in OWN_NEWS and act in group)
        public = (*latitude.tasks, *said)
        return "" if gives_away(words, me, layers, (*me.secrets, *latitude.confidences), public) else words

    moves, breaks, steps_out, unread = [], [], None, 0
    for entry in filter(None, filled["moves"].splitlines()[:MOST_ENTRIES]):
        cells = Cells(entry, layers)
        known, minute, act = facts.get(cells.number() or 0), cells.minute(), cells.word((*offers, *EXTRAS))
        target = cells.person(colleagues)
        if act == "step_out" and minute:
            steps_out = minute, prose(" ".join(cells.rest), LONGEST_ANGLE)
        elif act == "break_promise" and target:
            breaks.append(target)
        elif act == "lie" and target and latitude.lies:
            stake, words = cells.word(latitude.lies), openly(cells.rest[-1:], LONGEST_ANGLE)
            about = named_in(words, colleagues, layers)
            lie = Proposal(sort="claim", by=me.profile.id, to=target, words=words, stake=stake, about=about)
            moves.append(Planned(act="", target=target, minute=minute, lie=lie))
        elif act in offers and (target or not offers[act].targets):
            offer, texts = offers[act], sorted(cells.rest, key=len)
            named = [text for text in texts if offer.needs_topic and _names_a_topic(text)][:1]
            angle = openly([text for text in texts if text not in named][-1:], LONGEST_ANGLE, act)
            # With neither there is nothing to bring up, and the rules refuse the move.
            topic = openly(named, LONGEST_TOPIC).rstrip(".")
            topic = topic or templates("agenda")["any_topic"][layers.lang] * bool(offer.needs_topic and angle)
            cited = known.id if known else None
            move = Planned(act=act, target=target, minute=minute, topic=topic, angle=angle, motive=cited)
            moves.append(replace(move, fact=cited) if offer.fact else move)
        else:
            unread += 1
    keeps = tuple(facts[n].id for n in map(int, re.findall(r"\b\d\d?\b", filled.get("keep", ""))) if n in facts)
    return Agenda(moves=tuple(moves), keeps=keeps, steps_out=steps_out, breaks=tuple(breaks), unread=unread)
