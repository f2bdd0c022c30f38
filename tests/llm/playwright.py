"""A server that answers plans and scenes as a test tells it to, and a quiet office that it leads."""

import re

from engine.session import Session
from engine.sim.state.incident import Library
from tests.sim.stage import quiet_office
from tools.mock_server import completion, fill


class Playwright:
    """`plans` holds each person's next plan, by name; `scenes` one answer for the next prompt with certain words."""

    def __init__(self, server):
        self.server, self.plans, self.scenes = server, {}, {}
        server.respond = self.respond

    def respond(self, request):
        answer = fill(request)
        if "moves" in answer:
            name = re.search(r"^You are (\w+)", request.prompt, re.MULTILINE)[1]
            answer |= {"moves": [], "keep": "", "day": "focus"} | self.plans.pop(name, {})
        elif "effect" in answer:
            answer["effect"] = ""
        if cue := next((words for words in self.scenes if words in request.prompt), None):
            answer |= self.scenes.pop(cue)
        return completion(answer)

    def prompts(self, words):
        return [request.prompt for request in self.server.requests if words in request.prompt]


def led_office(mind, **fields):
    """At 10:00. Only what is planned is played, since the rules never find room for talk of their own."""
    world = quiet_office(**fields).world
    world.last["spoken"] = world.tick
    session = Session(world, "en", mind, wait=True, library=Library())
    step = session.step

    def with_no_room():
        world.next_scene = world.tick + 2
        step()

    session.step = with_no_room
    return session


def plan(session, playwright, name, *moves, **fields):
    """Has them think again now, and returns the records of that."""
    playwright.plans[name] = {"moves": list(moves), **fields}
    session.world.people[name.lower()].to_intend = "shock"
    while name in playwright.plans:
        session.step()
    return session.take_records()
