"""Keeps the module paths and names of earlier releases importable. An old path gives the very module of today."""

import sys
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from types import ModuleType

# No new module or package may take a name on the left.
MOVED = {
    "engine.llm.abandonable": "engine.llm.client.abandonable",
    "engine.llm.budget": "engine.llm.client.budget",
    "engine.llm.choice": "engine.llm.client.choice",
    "engine.llm.claims": "engine.llm.prompts.claims",
    "engine.llm.decoding": "engine.llm.client.decoding",
    "engine.llm.dialect": "engine.llm.client.dialect",
    "engine.llm.errands": "engine.llm.client.calls",
    "engine.llm.faults": "engine.llm.client.faults",
    "engine.llm.form": "engine.llm.client.form",
    "engine.llm.intending": "engine.llm.prompts.intending",
    "engine.llm.interviewing": "engine.llm.prompts.interviewing",
    "engine.llm.jobs": "engine.llm.client.jobs",
    "engine.llm.layers": "engine.llm.prompts.layers",
    "engine.llm.pace": "engine.llm.client.pace",
    "engine.llm.proofreading": "engine.llm.prompts.proofreading",
    "engine.llm.questions": "engine.llm.prompts.questions",
    "engine.llm.server": "engine.llm.client.server",
    "engine.llm.voicing": "engine.llm.prompts.voicing",
    "engine.llm.worker": "engine.llm.client.worker",
    "engine.sim.asides": "engine.sim.vocab.solo_cues",
    "engine.sim.bodies": "engine.sim.person.movement",
    "engine.sim.bonds": "engine.sim.person.bonds",
    "engine.sim.briefing": "engine.sim.talk.make_briefs",
    "engine.sim.briefs": "engine.sim.state.briefs",
    "engine.sim.chance": "engine.sim.base.chance",
    "engine.sim.clock": "engine.sim.base.clock",
    "engine.sim.coffee": "engine.sim.levers.coffee",
    "engine.sim.consequences": "engine.sim.talk.consequences",
    "engine.sim.cues": "engine.sim.talk.cues",
    "engine.sim.definitions": "engine.sim.state.definitions",
    "engine.sim.drawing_out": "engine.sim.talk.extra_lines",
    "engine.sim.editing": "engine.sim.levers.editing",
    "engine.sim.events": "engine.sim.state.reports",
    "engine.sim.facts": "engine.sim.social.facts",
    "engine.sim.feelings": "engine.sim.vocab.feelings",
    "engine.sim.floor": "engine.sim.space.floor",
    "engine.sim.founding": "engine.sim.story.founding",
    "engine.sim.gatherings": "engine.sim.social.gatherings",
    "engine.sim.happenings": "engine.sim.vocab.happenings",
    "engine.sim.inputs": "engine.sim.levers.inputs",
    "engine.sim.intending": "engine.sim.talk.apply_intent",
    "engine.sim.layout": "engine.sim.space.layout",
    "engine.sim.looks": "engine.sim.vocab.looks",
    "engine.sim.memory": "engine.sim.state.memory",
    "engine.sim.moves": "engine.sim.state.scene",
    "engine.sim.musings": "engine.sim.talk.musings",
    "engine.sim.occasions": "engine.sim.company.occasions",
    "engine.sim.pacing": "engine.sim.talk.pacing",
    "engine.sim.paths": "engine.sim.space.paths",
    "engine.sim.people": "engine.sim.state.person",
    "engine.sim.plans": "engine.sim.person.plans",
    "engine.sim.player": "engine.sim.levers.inputs",
    "engine.sim.projects": "engine.sim.company.projects",
    "engine.sim.remembering": "engine.sim.person.remembering",
    "engine.sim.romance": "engine.sim.social.romance",
    "engine.sim.scenes": "engine.sim.talk.scenes",
    "engine.sim.staging": "engine.sim.talk.staging",
    "engine.sim.stress": "engine.sim.person.stress",
    "engine.sim.text": "engine.sim.base.text",
    "engine.sim.wants": "engine.sim.talk.wants",
    "engine.sim.work": "engine.sim.company.work",
    "engine.sim.world": "engine.sim.state.world",
    "engine.store.export": "engine.chronicle.export",
    "engine.store.export.charts": "engine.chronicle.export.charts",
    "engine.store.export.markdown": "engine.chronicle.export.markdown",
    "engine.store.export.page": "engine.chronicle.export.page",
    "engine.store.export.story": "engine.chronicle.export.story",
}


class OldPaths(MetaPathFinder, Loader):
    def find_spec(self, name: str, *_: object, **__: object) -> ModuleSpec | None:
        return ModuleSpec(name, self) if name in MOVED else None

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = import_module(MOVED[module.__name__])
        keep_old_names(MOVED[module.__name__])


def keep_old_names(module: str) -> None:
    """Lets a module answer to what `engine.retired` lists under it. One that has not moved calls this itself."""

    def look_up(name: str) -> object:
        # Imports probe for special names, which must not load the whole engine.
        retired = {} if name.startswith("_") else import_module("engine.retired").NAMES.get(module, {})
        if name not in retired:
            raise AttributeError(f"module {module!r} has no attribute {name!r}")
        return retired[name]

    vars(sys.modules[module])["__getattr__"] = look_up
