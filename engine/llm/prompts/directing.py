"""Voice, for a model that leads: it lays a scene out by itself, or rewords one whose beats are written."""

import re
from collections.abc import Collection, Iterable
from contextlib import suppress

from engine.llm.client.faults import Fault
from engine.llm.client.form import Filled, Form
from engine.llm.prompts import story_so_far
from engine.llm.prompts.cells import Cells, called, named_in, plain
from engine.llm.prompts.layers import Layers, bare, quoted, templates
from engine.llm.prompts.proofreading import Proofreader
from engine.llm.prompts.voicing import GIST, TOKENS_A_LINE, draft, feeling_in, gist_of, manner_of, scene_prompt
from engine.sim.base import clock
from engine.sim.base.text import Lang
from engine.sim.state.briefs import Script, VoiceBrief
from engine.sim.state.latitude import SceneLatitude, Take
from engine.sim.state.proposals import PLEDGES, Proposal
from engine.sim.state.scene import Cue, Line
from engine.sim.vocab.claims import STAKES
from engine.sim.vocab.feelings import Emotion

MOST_LINES = 8
LONGEST_CLAIM = 140  # characters
LONGEST_PROMISE = 60
SHORTEST_CLAIM = 3  # words
TURN = re.compile(r"([^:：|]{1,60})[:：|]\s*(.*)")


def take_form(brief: VoiceBrief, latitude: SceneLatitude, lang: Lang) -> Form:
    layers, scene = Layers(brief.setting, lang), templates("scene")
    voices = {latitude.opening.speaker: latitude.opening} | _voices(brief)
    opening, chooses = latitude.opening, len(latitude.outcomes) > 1
    task = scene["task"].format(
        time=clock.hhmm(clock.minute_of(opening.now)),
        opening=f"{layers.names[opening.speaker]} {layers.direction(opening)}",
        angle=scene["angle"].format(text=quoted(latitude.angle)) if latitude.angle else "",
        answers=_answers(latitude, voices, layers),
        speech=_speech(voices.values(), layers),
        outcome=scene["chosen"] * chooses,
        catchphrase=next(
            (scene["catchphrase"].format(name=layers.names[p.id]) for p in brief.profiles if p.catchphrases), ""
        ),
        effects=_effects(latitude),
        feelings=" ".join(templates("voice")["feelings"]),
    )
    story = story_so_far.told(layers, latitude.matters, latitude.promises, latitude.last)
    prompt = scene_prompt(brief, layers, task, story)

    def read(filled: Filled) -> Take:
        outcome = plain(filled["outcome"].partition(":")[0]) if chooses else latitude.lean
        if outcome not in latitude.outcomes:
            raise Fault("wrong_shape")
        reader = Proofreader(lang, prompt, layers.names.values(), said=brief.said)
        turns = _turns(filled["lines"], voices, layers)[:MOST_LINES]
        said = reader.lines([draft(raw, voices[speaker], layers) for speaker, raw in turns])
        lines = tuple((speaker, text) for (speaker, _), text in zip(turns, said, strict=True))
        return Take(
            outcome=outcome,
            lines=lines,
            feelings=_moods(filled["moods"], voices, layers),
            gist=gist_of(filled[GIST], reader, voices, layers, " ".join((task, *said))),
            effect=_effect(filled.get("effect", ""), latitude, voices, reader, layers),
        )

    cap = TOKENS_A_LINE[lang] * (MOST_LINES + 1)
    keys = (*["outcome"] * chooses, "lines", *["effect"] * bool(latitude.effects), "moods", GIST)
    optional = ("effect", "moods", GIST)
    return Form("voice", prompt, dict.fromkeys(keys, ()), cap, read, optional=optional, lists=("lines",))


def reword_form(brief: VoiceBrief, lang: Lang) -> Form:
    layers, cues = Layers(brief.setting, lang), list(brief.cues.values())
    voices = _voices(brief)
    script = (f"{layers.names[cue.speaker]}: «{bare(text)}»" for cue, text in zip(cues, brief.draft, strict=True))
    task = templates("scene")["reword"]["task"].format(
        script="\n".join(script), count=len(cues), speech=_speech(voices.values(), layers)
    )
    prompt = scene_prompt(brief, layers, task)

    def read(filled: Filled) -> Script:
        turns = _turns(filled["lines"], voices, layers)
        # Its effects follow from the written beats, so they have to be the same ones.
        if [speaker for speaker, _ in turns] != [cue.speaker for cue in cues][: len(turns)]:
            raise Fault("wrong_speaker")
        reader = Proofreader(lang, prompt, layers.names.values(), said=brief.said)
        said = reader.lines([draft(raw, cue, layers) for (_, raw), cue in zip(turns, cues, strict=False)])
        return Script({index: Line(text, "model") for index, text in zip(brief.cues, said, strict=False)})

    return Form("voice", prompt, {"lines": ()}, TOKENS_A_LINE[lang] * (len(cues) + 1), read, lists=("lines",))


def _voices(brief: VoiceBrief) -> dict[str, Cue]:
    """Each speaker's first cue, which says how they speak and to whom."""
    voices: dict[str, Cue] = {}
    for cue in brief.cues.values():
        voices.setdefault(cue.speaker, cue)
    return voices


def _answers(latitude: SceneLatitude, voices: Collection[str], layers: Layers) -> str:
    scene, names, lean = templates("scene"), layers.names, latitude.outcomes[latitude.lean]
    fixed = [*([lean] * (len(latitude.outcomes) == 1)), *latitude.others]
    parts = [scene["fixed"].format(name=names[cue.speaker], direction=layers.direction(cue)) for cue in fixed]
    if len(latitude.outcomes) > 1:
        options = (
            scene["option"].format(key=key, direction=layers.direction(cue)) for key, cue in latitude.outcomes.items()
        )
        parts.insert(0, scene["choice"].format(name=names[lean.speaker], lean=latitude.lean, list="\n".join(options)))
    cast = {latitude.opening.speaker, lean.speaker, *(cue.speaker for cue in latitude.others)}
    if bystanders := [names[person] for person in voices if person not in cast]:
        parts.append(scene["bystander"].format(names=", ".join(bystanders)))
    return "\n".join(parts)


def _speech(cues: Iterable[Cue], layers: Layers) -> str:
    manners = [f"{layers.names[cue.speaker]} {manner}" for cue in cues if (manner := manner_of(cue, layers))]
    return str(templates("scene")["speech"].format(list="; ".join(manners))) if manners else ""


def _effects(latitude: SceneLatitude) -> str:
    effects = templates("scene")["effects"]
    slots = {"lie": effects["lie"] * latitude.may_lie, "stakes": "".join(f"{stake}/" for stake in latitude.stakes)}
    forms = [effects[sort].format(**slots) for sort in latitude.effects]
    return str(effects["some"].format(list="; ".join(forms)) if forms else "")


def _turns(entries: str, cast: Collection[str], layers: Layers) -> list[tuple[str, str]]:
    """Each speaker with their words. An entry that is nobody's in the scene is left out."""
    labelled = (found for entry in entries.splitlines() if (found := TURN.fullmatch(entry.strip())))
    return [(speaker, found[2]) for found in labelled if (speaker := called(found[1], cast, layers))]


def _moods(written: str, cast: Collection[str], layers: Layers) -> dict[str, Emotion]:
    felt = ((named_in(part.strip(), cast, layers), feeling_in(part)) for part in re.split("[,;]", written))
    return {person: feeling for person, feeling in felt if person and feeling}


def _effect(
    entry: str, latitude: SceneLatitude, cast: Collection[str], reader: Proofreader, layers: Layers
) -> Proposal | None:
    cells, two = Cells(entry, layers), (latitude.opening.speaker, latitude.outcomes[latitude.lean].speaker)
    sort, by = cells.word(("claim", "lie", "promise", "apology")), cells.person(cast)
    if sort is None or by is None:
        return None
    to = cells.person(set(cast) - {by}) or two[by == two[0]]
    if sort == "apology":
        return Proposal(sort="apology", by=by, to=to)
    pledge, minute, stake = cells.word(PLEDGES), cells.minute(), cells.word(STAKES)
    words = ""
    with suppress(Fault, IndexError):
        words = reader.prose(cells.rest[-1], LONGEST_PROMISE if sort == "promise" else LONGEST_CLAIM)
    if sort == "promise":
        return Proposal(sort="promise", by=by, to=to, words=words.rstrip("."), pledge=pledge or "favour", minute=minute)
    if len(words.split()) < SHORTEST_CLAIM:
        return None
    about = named_in(words, layers.names.keys() - {by}, layers)
    return Proposal(sort="claim", by=by, to=to, words=words, true=sort == "claim", stake=stake, about=about)
