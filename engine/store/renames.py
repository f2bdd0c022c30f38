"""The ids that a save may hold, and what has become of those that it once could."""

from collections.abc import Collection

from engine.sim.acts import ACTS, DIRECTIONS
from engine.sim.talk import extra_lines, takes
from engine.sim.vocab.ambitions import AMBITIONS
from engine.sim.vocab.bond_states import STATES
from engine.sim.vocab.feelings import FEELINGS
from engine.sim.vocab.ids import Id
from engine.sim.vocab.kinds import KINDS
from engine.sim.vocab.looks import CHOICES
from engine.sim.vocab.manners import MANNERS
from engine.sim.vocab.qualities import DRIVES, TRAITS, TYPES
from engine.sim.vocab.reasons import REASONS
from engine.sim.vocab.routine import ACTION_KINDS, ACTIONS, MODES, STRESS_CAUSES

# By group, each old id with the one that replaces it: {"act": {"tease": "rib", "joke.groan": "joke.sigh"}}.
# An id that is dropped needs a stand-in here too. The log is left as it was written.
RENAMES: dict[str, dict[str, str]] = {}

# A model may add these steps to any act.
_ADDED = (
    f"{id}.{step}"
    for id, act in ACTS.items()
    for step in (*extra_lines.STEPS, takes.TALK, *(f"{o}_inner" for o in act.outcomes))
)
KNOWN: dict[str, Collection[str]] = {
    "act": {*ACTS, *DIRECTIONS, *_ADDED},
    "action": ACTION_KINDS,
    "activity": ACTIONS,
    "ambition": AMBITIONS,
    "cause": STRESS_CAUSES,
    "drive": DRIVES,
    "feeling": FEELINGS,
    "kind": KINDS,
    "manner": MANNERS,
    "mode": MODES,
    "reason": REASONS,
    "state": STATES,
    "trait": TRAITS,
    "type": TYPES,
    **CHOICES,
}


class UnknownId(ValueError):
    """A ValueError, so that pydantic adds the place."""


def current_id(sort: Id, id: str) -> str:
    if renames := RENAMES.get(sort.group):
        # The steps of an act follow its new name.
        act, dot, step = id.partition(".")
        id = renames.get(id) or renames.get(act, act) + dot + step
    if sort.checked and id not in KNOWN[sort.group]:
        raise UnknownId(id)
    return id
