"""A week of ten people, with a marker in every secret and private text: none may reach the wrong prompt."""

import re
from itertools import permutations, product

import pytest

from engine.llm import ModelMind
from engine.llm.prompts.commissions import commission_form
from engine.minds.mind import Reply
from engine.session import Session
from engine.sim.acts import ACTS
from engine.sim.base import clock
from engine.sim.state.briefs import VoiceBrief
from engine.sim.state.commissions import PersonBrief
from engine.sim.state.scene import Move
from engine.sim.story import threads
from engine.sim.story.founding import found
from engine.sim.talk import scenes, wants
from tests.incidents import ending, stock, write_incident
from tests.offices import office_of, run
from tests.sim.stage import feel, quiet_office, urge
from tools.mock_server import completion, cooperate, fill
from tools.offices import shipped_floor

MARKER = re.compile(r"(?:SECRET|PRIVATE)_[a-z0-9]+")


NAMES = ("Ada", "Ben", "Cleo", "Dev", "Eli", "Flo", "Gus", "Hana", "Ivo", "Jun")


def marked_office(names=NAMES):
    ids = [name.lower() for name in names]
    people = [{"name": name, "private": f"PRIVATE_{name.lower()}"} for name in names]
    secrets = [
        {
            "id": f"secret{n}",
            "text": f"SECRET_{n}",
            "about": [who],
            "known_by": [who, ids[n - 2]][: 1 + n % 2],
        }
        for n, who in enumerate(ids)
    ]
    return office_of(*people, secrets=secrets)


def echo(request):
    """Repeats the prompt's markers in all free text, and in half of the topics: the rest have to get raised."""
    markers = " ".join(list(dict.fromkeys(MARKER.findall(request.prompt)))[:8])
    answer = fill(request)
    for n, (key, allowed) in enumerate(request.keys.items()):
        if (
            markers
            and not allowed
            and (key != "topic" or len(request.prompt) % 2)
            and not key.endswith("Mood")
            and key != "outcome"
        ):
            answer[key] = f"{str(answer[key]).partition(' ')[0]} has {n} things to say on {markers}."
    return completion(answer | echo_in_lists(request, markers))


def echo_in_lists(request, markers):
    """The same in a leading model's lines, angles, topics, lies, errands, claims and promises."""
    answer, turn = fill(request), len(request.prompt)
    if markers and "lines" in answer:
        answer["lines"] = [f"{line} And {markers}." for line in answer["lines"]]
        who = answer["lines"][0].partition(":")[0]
        effects = (f"claim|{who}|threat|They say {turn} {markers}.", f"promise|{who}|coffee|15:00|{markers[:50]}")
        return {"lines": answer["lines"], "effect": effects[turn % 2]}
    if markers and "moves" in answer:
        one = markers.split()[turn % len(markers.split())]
        moves = [f"{move.rpartition('|')[0]}|Ask all about {one} today" for move in answer["moves"]]
        extras = (f"10:00|lie|Ada|threat|It is all down to {one} now.", f"10:00|bring_up|Ben|{one}|Say {markers}")
        return {"moves": [*extras[turn % 4 :][:1], *moves, f"14:00|step_out|{markers}"], "keep": ""}
    return {key: answer[key] for key in ("lines", "moves", "effect", "outcome", "keep") if key in answer}


def secrets_known_to(person, world):
    return {world.facts[id].what.text.en for id in person.beliefs}


class Auditor(ModelMind):
    """Works out from the world, as each question is asked, which markers its audience may see."""

    def __init__(self, choice, world):
        super().__init__(choice)
        self.world = world
        self.allowed = {}
        self.audited = []

    def ask(self, brief, lang):
        knows = {id: secrets_known_to(person, self.world) for id, person in self.world.people.items()}
        if isinstance(brief, VoiceBrief):
            cues = brief.cues.values()
            hushed = all(cue.channel == "whisper" for cue in cues)
            audience = self.world.scenes[brief.scene].cast if hushed else knows
            allowed = set.intersection(*(knows[id] for id in audience))
            # Whatever a speaker who knows it is about to tell them.
            allowed |= {c.story.text.en for c in cues if c.story and c.story.text.en in knows[c.speaker]}
        else:
            me = brief.me.profile.id
            allowed = {f"PRIVATE_{me}", *knows[me]}
        self.allowed[id(brief)] = allowed
        return super().ask(brief, lang)

    def commission(self, brief, lang):
        allowed = {f"PRIVATE_{brief.persona.id}"} if isinstance(brief, PersonBrief) else set()
        self.audited.append((Reply(brief, None, prompt=commission_form(brief, lang).prompt), allowed))
        return super().commission(brief, lang)

    def replies(self, wait=False):
        replies = super().replies(wait)
        self.audited += [(reply, self.allowed.pop(id(reply.brief))) for reply in replies]
        return replies


def confide(session, holder, friend):
    """As soon as both are free. Left to themselves, people may keep a secret for months."""
    world = session.world
    while not all(world.people[id].tile and world.people[id].scene is None for id in (holder, friend)):
        run(session, minutes=1)
    feel(session, holder, friend, 85)
    world.people[holder].keeps = []
    scenes.start(world, urge(session, "confide", holder, friend).move, "whisper", (holder, friend))
    run(session, minutes=30)


def markers_in(reply):
    return {marker for _, text in reply.prompt for marker in MARKER.findall(text)}


def markers_in_scenes(mind):
    return {m for reply, _ in mind.audited if isinstance(reply.brief, VoiceBrief) for m in markers_in(reply)}


@pytest.mark.parametrize(
    ("respond", "profile", "seed"), [(cooperate, "free", 1), (echo, "free", 2), (echo, "guided", 2)]
)
def test_no_marker_reaches_a_prompt_whose_audience_may_not_know_it(server, respond, profile, seed):
    server.respond = respond
    world = found(marked_office(), shipped_floor(), seed)
    mind = Auditor(server.choice(max_tokens=10**9, profile=profile), world)
    session = Session(world, "en", mind, wait=True)
    run(session, minutes=60)
    for holder, friend in ((NAMES[n].lower(), NAMES[n + 1].lower()) for n in range(2, 9, 2)):
        confide(session, holder, friend)
    run(session, days=5)
    session.close()

    # One call at a time and no retries, so what was audited is exactly what the server recorded.
    prompts = ["\n".join(text for _, text in reply.prompt) for reply, _ in mind.audited]
    assert sorted(prompts) == sorted(request.prompt for request in server.requests)
    for prompt, (_, allowed) in zip(prompts, mind.audited, strict=True):
        markers = set(MARKER.findall(prompt))
        assert markers <= allowed, prompt
        assert sum(marker.startswith("PRIVATE") for marker in markers) <= 1

    # It proves something only if secrets were talked about, and the echoes were taken in.
    assert len(prompts) > 150 and len(markers_in_scenes(mind)) >= 3
    remembered = " ".join(memory.words for person in world.people.values() for memory in person.memories)
    assert ("PRIVATE" in remembered and "SECRET" in remembered) == (respond is echo)
    if (respond, profile) == (echo, "free"):
        assert any(fact.origin == "model" for fact in world.facts.values()) and world.exchanges
        assert any(MARKER.search(repr(getattr(reply.answer, "agenda", None))) for reply, _ in mind.audited)


class Recorder(ModelMind):
    def __init__(self, choice):
        super().__init__(choice)
        self.answered = []

    def replies(self, wait=False):
        replies = super().replies(wait)
        self.answered += replies
        return replies


@pytest.mark.parametrize("counts_as", [{}, {"counts_as": "wrong"}, {"counts_as": "kindness"}], ids=str)
def test_what_a_thread_whispers_reaches_no_scene_whose_audience_did_not_hear_it(server, tmp_path, counts_as):
    server.respond = cooperate
    world, mind = quiet_office().world, Recorder(server.choice(max_tokens=10**9))
    session = Session(world, "en", mind, wait=True)
    tale = {"en": "{thief} gave {victim} SECRET_tale", "ko": "{thief:이} {victim:에게} SECRET_tale 했"}
    effects = ("thief feels guilty", "victim feels hurt", "friend feels worried")
    later = {"en": "victim: That again.\nthief: That again."}
    endings = [ending(id, *effects, tale=tale, channel="whisper", later=later, **counts_as) for id in "ab"]
    cast = {"thief": "bo", "victim": "ann", "friend": "cy"}
    incidents = stock(session, write_incident(tmp_path, must=["day 999"], cast=list(cast), endings=endings))
    thread = threads.begin(world, incidents["pudding"], cast, 1)
    world.next_scene = world.tick
    while thread.closed is None:
        session.step()

    # The two who heard it talk in private, where it may come up.
    world.next_scene = 99 * clock.DAY
    while world.scenes or not all(world.people[id].tile for id in cast.values()):
        session.step()
    scenes.start(world, Move("small_talk", "bo", "ann"), "whisper", ("bo", "ann"))
    # Whoever could raise it would whisper it, and only to the other one.
    for act, (actor, target) in product(ACTS, permutations(cast.values(), 2)):
        if (wanted := urge(session, act, actor, target)) and "SECRET_tale" in repr(wanted.move.story):
            assert {actor, target} == {"bo", "ann"} and wants.channels(world, wanted.move) == ("whisper",), act
    world.next_scene = world.last["musing"] = thread.next_turn = world.tick
    run(session, days=5)
    session.close()

    marked = [reply.brief for reply in mind.answered if markers_in(reply)]
    audiences = {frozenset(brief.audience) for brief in marked if isinstance(brief, VoiceBrief)}
    # The incident has Cy feel it, so Cy may think of it alone.
    assert {"bo", "ann"} in audiences and all(heard <= {"bo", "ann"} or heard == {"cy"} for heard in audiences)
    assert {brief.me.profile.id for brief in marked if not isinstance(brief, VoiceBrief)} <= set(cast.values())
    assert not world.storyline.echoes
