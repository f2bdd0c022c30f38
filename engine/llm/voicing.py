"""Voice: a whole scene in one call."""

import re
from contextlib import suppress

from engine.llm.faults import Fault
from engine.llm.form import Filled, Form
from engine.llm.layers import Layers, bare, templates
from engine.llm.proofreading import Proofreader
from engine.sim.briefs import Script, VoiceBrief
from engine.sim.feelings import FEELINGS
from engine.sim.moves import Cue, Line
from engine.sim.text import Lang
from engine.speech.grammar import grammar

TOKENS_A_LINE = {"en": 60, "ko": 100}  # twice what is asked for: a reply that is cut off is wasted
GIST = "recap"
# A small model retells the scene as its numbered list of steps.
STEP_NUMBER = re.compile(r"(?:^|(?<=[.!?]))\s*\d\.(?=\s)")
MEMORIES = 4  # for the whole cast
PERSONAS = 1600  # characters for the whole cast, so that a crowd still fits a small context
SHORTEST_REPEAT = 16  # characters; two people may well both say "Good morning."


def voice_form(brief: VoiceBrief, lang: Lang) -> Form:
    layers, voice = Layers(brief.setting, lang), templates("voice")
    handles = _handles(brief)
    # A key that names its speaker keeps a small model from mixing up who is talking.
    keys = {beat: f"{handles[cue.speaker]}_quote{n}" for n, (beat, cue) in enumerate(brief.cues.items(), 1)}
    feelers = {person: f"{handle}Mood" for person, handle in handles.items()}
    cues = list(brief.cues.values())
    beats = (
        voice["beat"].format(
            number=n + 1,
            speaker=layers.names[cue.speaker],
            how=_how(cue, cues[:n], layers),
            direction=layers.direction(cue),
        )
        for n, cue in enumerate(cues)
    )
    memories = (
        templates("shared")["memories"].format(
            name=layers.names[owner],
            list=layers.recalled(owner, recalled[: max(1, MEMORIES // len(handles))]),
        )
        for owner, recalled in brief.memories.items()
        if recalled
    )
    first, *others = (layers.profile(p, PERSONAS // len(brief.profiles)) for p in brief.profiles)
    prompt = layers.prompt(
        brief.profiles[0].minutes_left,
        handles,
        employee=first,
        partner="\n".join(others),
        relationship=layers.ties(brief.ties),
        memories="\n".join(memories),
        task=voice["task"].format(
            beats="\n".join(beats),
            lines=", ".join(keys.values()),
            feelers=", ".join(feelers.values()),
            feelings=" ".join(voice["feelings"]),
        ),
    )

    def read(filled: Filled) -> Script:
        reader = Proofreader(lang, prompt, layers.names.values())
        said = {beat: reader.speech(filled[keys[beat]], layers.names[cue.speaker]) for beat, cue in brief.cues.items()}
        long = [text.casefold() for text in said.values() if len(text) >= SHORTEST_REPEAT]
        if len(set(long)) < len(long):
            raise Fault("looping")
        tags = {person: filled[key].strip(" .").lower() for person, key in feelers.items()}
        gist = ""
        with suppress(Fault):  # the rules' own memory of the scene serves as well
            gist = reader.speech(STEP_NUMBER.sub("", filled[GIST]))
        if not any(layers.names[person] in gist for person in handles):
            gist = ""  # several people keep it, so "I" or "they" would not do
        return Script(
            {beat: Line(text, "model") for beat, text in said.items()},
            {person: tag for person, tag in tags.items() if tag in FEELINGS},
            gist,
        )

    cap = TOKENS_A_LINE[lang] * (len(keys) + 1) + 16 * len(feelers)
    return Form("voice", prompt, dict.fromkeys((*keys.values(), *feelers.values(), GIST), ()), cap, read, GIST)


def _handles(brief: VoiceBrief) -> dict[str, str]:
    """A distinct ASCII word for each person, since some providers allow no other keys."""
    cast = dict.fromkeys([*(p.id for p in brief.profiles), *(cue.speaker for cue in brief.cues.values())])
    handles: dict[str, str] = {}
    for n, person in enumerate(cast):
        handle = re.sub("[^A-Za-z]", "", grammar("en").short_name(brief.setting.roster[person]))[:12]
        taken = handle.casefold() in map(str.casefold, handles.values())
        handles[person] = handle + chr(ord("A") + n) if taken or not handle else handle
    return handles


def _how(cue: Cue, before: list[Cue], layers: Layers) -> str:
    """Channel and register, said once and again only when they change."""
    voice, roster = templates("voice"), layers.setting.roster
    notes = [voice["channels"][cue.channel]] if not before or before[-1].channel != cue.channel else []
    if (
        cue.listener
        and before
        and "{you}" not in cue.direction
        and len({c.speaker for c in before} | {cue.speaker}) > 2
    ):
        notes.append(voice["to"].format(name=layers.names[cue.listener]))
    manner = (cue.speaker, cue.listener, cue.register)
    if cue.channel != "thought" and all((c.speaker, c.listener, c.register) != manner for c in before):
        address = ""
        if cue.listener:
            address = bare(grammar(layers.lang).address(roster[cue.speaker], roster[cue.listener], cue.register))
        notes.append(voice["registers"][layers.lang][cue.register].format(address=address).removesuffix(', ""'))
    how = ", ".join(filter(None, notes))
    return f" ({how})" if how else ""
