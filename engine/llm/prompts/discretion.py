"""Whether words from a private call would carry something private into a shared scene."""

from collections.abc import Iterable

from engine.llm.prompts.layers import Layers
from engine.sim.base.text import Text
from engine.sim.state.briefs import Self
from engine.sim.vocab.happenings import Happening
from engine.speech.keywords import stems

COPIED = 24  # characters in a row that make them a copy of someone's private text
TELLTALE = 2  # keywords that they share with a secret; in words of no more than these, one is enough


def gives_away(words: str, me: Self, layers: Layers, secrets: Iterable[Happening], tasks: Iterable[Text] = ()) -> bool:
    """Telling a secret is a move of its own, so that its route can be traced."""
    pasted, private = words.casefold(), me.private(layers.lang).casefold()
    if any(pasted[start : start + COPIED] in private for start in range(len(pasted) - COPIED + 1)):
        return True
    setting = layers.setting
    known_to_all = (setting.project, setting.project_description, me.profile.persona, *tasks)
    public = stems(" ".join((*layers.names.values(), *(text(layers.lang) for text in known_to_all))))
    raised = stems(words) - public
    for text in (me.private(layers.lang), *map(layers.story, secrets)):
        shared = raised & stems(text)
        if shared and (len(shared) >= TELLTALE or len(raised) <= TELLTALE or shared == stems(text) - public):
            return True
    return False
