"""A month with a marker in every secret and every private text: none may reach the wrong prompt."""

import re

import pytest

from engine.llm import ModelMind
from engine.session import Session
from engine.sim.base import clock
from engine.sim.state.briefs import VoiceBrief
from engine.sim.story.founding import found
from tests.offices import office_of
from tools.mock_server import completion, cooperate, fill
from tools.offices import shipped_floor

MARKER = re.compile(r"(?:SECRET|PRIVATE)_[a-z0-9]+")


def marked_office(names=("Ada", "Ben", "Cleo", "Dev", "Eli")):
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
        if markers and not allowed and (key != "topic" or len(request.prompt) % 2) and not key.endswith("Mood"):
            answer[key] = f"{answer[key].split()[0]} has {n} things to say on {markers}."
    return completion(answer)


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

    def replies(self, wait=False):
        replies = super().replies(wait)
        self.audited += [(reply, self.allowed.pop(id(reply.brief))) for reply in replies]
        return replies


@pytest.mark.parametrize(("respond", "seed"), [(cooperate, 1), (echo, 2)])
def test_no_marker_reaches_a_prompt_whose_audience_may_not_know_it(server, respond, seed):
    server.respond = respond
    world = found(marked_office(), shipped_floor(), seed)
    mind = Auditor(server.choice(max_tokens=10**9), world)
    session = Session(world, "en", mind, wait=True)
    for _ in range(30 * clock.DAY):
        session.step()
    session.close()

    # One call at a time and no retries, so what was audited is exactly what the server recorded.
    prompts = ["\n".join(text for _, text in reply.prompt) for reply, _ in mind.audited]
    assert sorted(prompts) == sorted(request.prompt for request in server.requests)
    in_scenes = set()
    for prompt, (reply, allowed) in zip(prompts, mind.audited, strict=True):
        markers = set(MARKER.findall(prompt))
        assert markers <= allowed, prompt
        assert sum(marker.startswith("PRIVATE") for marker in markers) <= 1
        in_scenes |= markers if isinstance(reply.brief, VoiceBrief) else set()

    # It proves something only if secrets were talked about, and the echoes were taken in.
    assert len(prompts) > 500 and len(in_scenes) >= 3
    remembered = " ".join(memory.words for person in world.people.values() for memory in person.memories)
    assert ("PRIVATE" in remembered and "SECRET" in remembered) == (respond is echo)
