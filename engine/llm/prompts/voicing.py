"""Voice: a whole scene in one call, each step dictated. The parts that any scene's prompt has are here too."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress

from engine.llm.client.faults import Fault
from engine.llm.client.form import Filled, Form
from engine.llm.prompts.layers import Layers, bare, quoted, templates
from engine.llm.prompts.proofreading import Draft, Proofreader
from engine.minds.mind import Prompt
from engine.sim.base.text import Lang
from engine.sim.state.briefs import Script, VoiceBrief
from engine.sim.state.scene import Cue, Line
from engine.sim.vocab.feelings import FEELINGS, Emotion
from engine.sim.vocab.happenings import Happening
from engine.speech.grammar import grammar

TOKENS_A_LINE = {"en": 60, "ko": 100}  # twice what is asked for: a reply that is cut off is wasted
GIST = "headline"
SHORTEST_GIST = 4  # words
NO_GIST = re.compile(rf"\b(?:I|me|my|you|your|{GIST})\b|\BMood|\?", re.IGNORECASE)
NO_SENTENCE = re.compile(r"(?:an?|the|and|with|about|to|of|more|one) ")
VERB = re.compile(r"[a-z]+")
SO_FAR = 2  # lines
MEMORIES = 4  # for the whole cast
PERSONAS = 1600  # characters for the whole cast, so that a crowd still fits a small context


def voice_form(brief: VoiceBrief, lang: Lang) -> Form:
    layers, voice = Layers(brief.setting, lang), templates("voice")
    handles = _handles(brief)
    feelers = {person: f"{handle}Mood" for person, handle in handles.items()}
    cues = list(brief.in_order)
    tags: list[str] = []
    beats = []
    for n, cue in enumerate(cues):
        verb, rest = _split(layers.direction(cue, told_by=cue))
        tag = f"{handles[cue.speaker]}_{verb}"
        tags.append(f"{tag}{n + 1}" if tag in tags else tag)
        how = _how(cue, cues[:n], handles[cue.speaker], layers)
        beats.append(voice["beat"].format(tag=tags[n], how=how, rest=rest))
    keys = [tag + voice["ending"] for tag in tags]
    task = voice["task"].format(
        beats="\n".join(beats),
        ending=voice["ending"],
        person=voice["person"][lang],
        feelers=", ".join(feelers.values()),
        feelings=" ".join(voice["feelings"]),
    )
    prompt = scene_prompt(brief, layers, task)

    def read(filled: Filled) -> Script:
        reader = Proofreader(lang, prompt, layers.names.values(), guided=True, said=brief.said)
        said = reader.lines([draft(filled[key], cue, layers) for key, cue in zip(keys, cues, strict=True)])
        said = ["" if _fragment(text, beat) else text for text, beat in zip(said, beats, strict=True)]
        if not any(said):
            raise Fault("echo")
        felt = {person: feeling_in(filled[key]) for person, key in feelers.items()}
        lines, resumes = [Line(text, "model") for text in said], 1 + len(brief.extra)
        return Script(
            dict(zip(brief.cues, (lines[0], *lines[resumes:]), strict=True)),
            {person: tag for person, tag in felt.items() if tag},
            gist_of(filled[GIST], reader, handles, layers, " ".join((*beats, *said))),
            tuple(lines[1:resumes]) if all(said[:resumes]) else (),
        )

    cap = TOKENS_A_LINE[lang] * (len(keys) + 1) + 16 * len(feelers)
    return Form(
        "voice",
        prompt,
        dict.fromkeys((*keys, *feelers.values(), GIST), ()),
        cap,
        read,
        GIST,
        optional=(*keys, *feelers.values(), GIST),
    )


def scene_prompt(brief: VoiceBrief, layers: Layers, task: str, story: str = "") -> Prompt:
    first, *others = (layers.profile(p, PERSONAS // len(brief.profiles)) for p in brief.profiles)
    return layers.prompt(
        brief.profiles[0].minutes_left,
        (*(p.id for p in brief.profiles), *(cue.speaker for cue in brief.cues.values())),
        employee=first,
        partner="\n".join(others),
        relationship=layers.ties(brief.ties),
        memories="\n".join(filter(None, (_memories(brief, layers), story))),
        place=templates("voice")["channels"][brief.in_order[0].channel],
        task=said_so_far([(cue.speaker, line.text) for cue, line in brief.before], layers) + task,
    )


def said_so_far(lines: Sequence[tuple[str, str]], layers: Layers) -> str:
    """The player's words are quoted like any other, so they stay something that was said."""
    turns = " ".join(f"{layers.names[speaker]}: {quoted(words)}" for speaker, words in lines[-SO_FAR:])
    return str(templates("voice")["so_far"].format(list=turns)) if turns else ""


def draft(raw: str, cue: Cue, layers: Layers) -> Draft:
    return Draft(raw, layers.names[cue.speaker], cue.register != "casual")


def gist_of(raw: str, reader: Proofreader, cast: Iterable[str], layers: Layers, scene: str) -> str:
    """Empty if it will not do: the rules' own memory of the scene serves as well."""
    with suppress(Fault):
        gist = reader.speech(raw)
        if _worth_keeping(gist, {layers.names[person] for person in cast}, set(layers.names.values()), scene):
            return gist
    return ""


def manner_of(cue: Cue, layers: Layers) -> str:
    """Its register, and what the speaker calls the listener."""
    roster, address = layers.setting.roster, ""
    if cue.listener:
        address = bare(grammar(layers.lang).address(roster[cue.speaker], roster[cue.listener], cue.register))
    return str(templates("voice")["registers"][layers.lang][cue.register].format(address=address).removesuffix(', ""'))


def _split(direction: str) -> tuple[str, str]:
    """The verb that a direction opens with, and the rest of it."""
    verb = VERB.match(direction)
    return (verb[0], direction[verb.end() :]) if verb else ("says", f" {direction}")


def _fragment(line: str, beat: str) -> bool:
    """Whether it is a piece of its direction, such as "A good day", and nothing that anyone would say."""
    piece = line.casefold().rstrip(".")
    if piece == "quote" or f"about «{piece}»" in beat.casefold():
        return True
    return bool(NO_SENTENCE.match(piece)) and piece in re.sub("«.*?»", "", beat).casefold()


def _worth_keeping(gist: str, cast: set[str], everyone: set[str], scene: str) -> bool:
    """Several people keep it, so "I" would not do. Nor may it be a false memory of someone who had no part."""
    named = {name for name in everyone if name in gist}
    if len(gist.split()) < SHORTEST_GIST or NO_GIST.search(gist):
        return False
    return bool(named & cast) and all(name in scene for name in named - cast)


def feeling_in(written: str) -> Emotion | None:
    return next((word for word in re.findall(r"\w+", written.lower()) if word in FEELINGS), None)


def _memories(brief: VoiceBrief, layers: Layers) -> str:
    """What two people both remember is paid for once."""
    shared, each = templates("shared"), max(1, MEMORIES // len(brief.profiles))
    told: set[Happening] = set()
    entries = []
    for owner, recalled in brief.memories.items():
        if fresh := [r for r in recalled[:each] if r.memory.what not in told]:
            told |= {r.memory.what for r in fresh}
            entries.append(shared["owned"].format(name=layers.names[owner], list=layers.recalled(owner, fresh)))
    return str(shared["memories"].format(list="; ".join(entries))) if entries else ""


def _handles(brief: VoiceBrief) -> dict[str, str]:
    """A distinct ASCII word for each person, since some providers allow no other keys."""
    cast = dict.fromkeys([*(p.id for p in brief.profiles), *(cue.speaker for cue in brief.cues.values())])
    handles: dict[str, str] = {}
    for n, person in enumerate(cast):
        handle = re.sub("[^A-Za-z]", "", grammar("en").short_name(brief.setting.roster[person]))[:12]
        taken = handle.casefold() in map(str.casefold, handles.values())
        handles[person] = handle + chr(ord("A") + n) if taken or not handle else handle
    return handles


def _how(cue: Cue, before: list[Cue], handle: str, layers: Layers) -> str:
    """Name and register, said once and again only when they change."""
    voice = templates("voice")
    name = layers.names[cue.speaker]
    notes = [name] if name != handle and all(c.speaker != cue.speaker for c in before) else []
    if (
        cue.listener
        and before
        and "{you}" not in cue.direction
        and len({c.speaker for c in before} | {cue.speaker}) > 2
    ):
        notes.append(voice["to"].format(name=layers.names[cue.listener]))
    manner = (cue.speaker, cue.listener, cue.register)
    if cue.channel != "thought" and all((c.speaker, c.listener, c.register) != manner for c in before):
        notes.append(manner_of(cue, layers))
    how = ", ".join(filter(None, notes))
    return f" ({how})" if how else ""
