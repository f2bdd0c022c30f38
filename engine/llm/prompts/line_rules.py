"""The one table of rules for a model's line, in the order in which they apply."""

from collections.abc import Callable
from dataclasses import dataclass

from engine.llm.prompts import tidying, unspeakable
from engine.llm.prompts.line_context import Context

Edit = Callable[[str, Context], str]


@dataclass(frozen=True, slots=True)
class Rule:
    fault: str  # what the line is dropped as, if the rule leaves nothing of it
    edit: Edit
    speech_only: bool = False  # not for a topic, a summary or other prose
    guided_only: bool = False  # only a weak model needs it, and it would cost a good one some good lines


def drop_if(wrong: Callable[[str, Context], bool]) -> Edit:
    return lambda text, line: "" if wrong(text, line) else text


RULES = (
    Rule("wrong_speaker", tidying.own_turn, speech_only=True),
    Rule("narrated", tidying.without_directions, speech_only=True),
    Rule("echo", drop_if(unspeakable.numbered), guided_only=True),
    Rule("garbled", tidying.without_markdown),
    Rule("narrated", tidying.without_narration, speech_only=True),
    Rule("garbled", tidying.unquoted),
    Rule("echo", tidying.without_own_name, speech_only=True, guided_only=True),
    Rule("narrated", drop_if(unspeakable.deed), speech_only=True, guided_only=True),
    Rule("garbled", drop_if(unspeakable.markup)),
    Rule("cut_off", drop_if(unspeakable.unfinished)),
    Rule("refusal", drop_if(unspeakable.assistant)),
    Rule("unfit", drop_if(unspeakable.swearing)),
    Rule("looping", drop_if(unspeakable.looping)),
    Rule("looping", drop_if(unspeakable.stuttering), guided_only=True),
    Rule("echo", drop_if(unspeakable.recited)),
    Rule("echo", drop_if(unspeakable.echoing), guided_only=True),
    Rule("third_language", drop_if(unspeakable.third_language)),
    Rule("wrong_language", drop_if(unspeakable.wrong_language)),
    Rule("rambling", tidying.shortened),
)
