"""An office with a model whose answers to the commissions a test can set."""

from engine.llm import ModelMind
from engine.session import Session
from engine.sim.story.founding import found
from tools.mock_server import completion, fill
from tools.offices import shipped_floor


def commission_of(request):
    keys = request.keys
    if "question_en" in keys:
        return "proposal"
    if "is put into" in request.prompt:
        return "idea"
    if "by the closest choices" in request.prompt:
        return "person"
    return "particulars" if "A story begins" in request.prompt else None


def asked(server, commission):
    return [request for request in server.requests if commission_of(request) == commission]


def answering(server, **answers):
    """For each sort of commission, the keys to put in place of the mock's own."""
    server.respond = lambda request: completion(fill(request) | answers.get(commission_of(request), {}))


class Author(ModelMind):
    """Leaves the four questions to the rule mind, so that days pass quickly."""

    def ask(self, brief, lang):
        return False


def with_author(server, office, lang="en", seed=1, **settings):
    world = found(office, shipped_floor(), seed)
    return Session(world, lang, Author(server.choice(max_tokens=10**9, **settings)), wait=True)


def attach(server, session):
    """To an office that has been set up without one."""
    library = session.world.library
    return Session(session.world, session.lang, Author(server.choice(max_tokens=10**9)), wait=True, library=library)
