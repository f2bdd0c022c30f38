"""Whoever has a catchphrase says it once a day: as the last word of a talk that it suits, or else to the room."""

import re
from functools import lru_cache

from engine.sim.acts import ACTS
from engine.sim.base import clock
from engine.sim.base.chance import Dice
from engine.sim.base.clock import Phase
from engine.sim.base.text import Text
from engine.sim.person import plans
from engine.sim.state.person import Person
from engine.sim.state.scene import Beat, Scene
from engine.sim.state.world import World
from engine.sim.vocab.feelings import FEELINGS
from engine.sim.vocab.solo_cues import CATCHPHRASE

# A greeting, a call to eat and a goodbye each have their part of the day.
TIMED: dict[Phase, str] = {
    "arrival": r"\bmorning\b(?:$|[,.!])|rise and shine|좋은 아침|굿모닝|안녕하[세십]",
    "evening": r"good ?night|see you|\bbye\b|home time|i'm off|call it a day"
    r"|퇴근|내일 [봐뵙]|들어가[세겠볼]|수고(?:하셨|했)",
    "lunch": r"\blunch|\bhungry|let's eat|점심|배고[파프]|밥 ?먹",
}
LATEST_START = 14 * 60  # of the part of the day in which any other is ready to be said
LAST_CHANCE = 16 * 60
LEAVING = 20  # minutes


def suiting(world: World, scene: Scene, person: Person) -> Text | None:
    """Today's, if this scene is the moment for it. Nothing tense, tender, soured or hushed is."""
    phrase, act = _unsaid(world, person), ACTS.get(scene.move.act)
    if phrase is None or act is None or scene.channel != "say" or not all(map(_easy, scene.beats)):
        return None
    if phase := _phase_of(phrase):
        return phrase if phase == world.phase and (phase != "evening" or act.final) else None
    ready = Dice(world.seed, world.day).between(clock.PHASES["morning"], LATEST_START, "catchphrase", person.id)
    return phrase if world.minute >= ready and not act.final else None


def _easy(beat: Beat) -> bool:
    act = ACTS[beat.move.act]
    feelings = outcome.feels if (outcome := act.outcomes.get(beat.step)) else ()
    return act.tone in ("light", "work") and all(
        FEELINGS[feeling].valence >= 0 or feeling == "tired" for feeling in feelings
    )


def sign_off(world: World, scene: Scene) -> None:
    """When a scene has been played through. One is enough for a scene, and a model may have worked it in."""
    for person in (world.people[id] for id in scene.cast if id in world.people):
        if phrase := suiting(world, scene, person):
            own = (scene.lines[index] for index, beat in enumerate(scene.beats) if beat.cue.speaker == person.id)
            if any(line.source == "model" and _quotes(line.text, phrase) for line in own):
                person.lately[CATCHPHRASE] = world.tick
            else:
                _say(person, phrase, scene.move.target if person.id == scene.move.actor else scene.move.actor)
            return


def remind(world: World) -> None:
    """Every few minutes: one person whose moment is passing without such a talk says it anyway."""
    for person in world.present():
        if person.scene is None and (phrase := _unsaid(world, person)) and _passing(world, person, phrase):
            _say(person, phrase, person.id)
            return


def _passing(world: World, person: Person, phrase: Text) -> bool:
    phase, left = _phase_of(phrase), plans.minutes_left(world, person)
    if phase == "arrival":
        return world.minute >= clock.PHASES["morning"] - 15
    if phase == "lunch":
        return world.minute >= clock.LUNCH + 15
    late = LAST_CHANCE + Dice(world.seed, world.day).between(0, 90, "last chance", person.id)
    return left <= LEAVING or (phase is None and world.minute >= late and person.action.activity != "meeting")


def _unsaid(world: World, person: Person) -> Text | None:
    """Several are taken in turn, a day each."""
    phrases = person.persona.catchphrases
    if not phrases or clock.day_of(person.lately.get(CATCHPHRASE, clock.LONG_AGO)) == world.day:
        return None
    return None if any(move.act == CATCHPHRASE for move in person.musings) else phrases[(world.day - 1) % len(phrases)]


def _say(person: Person, phrase: Text, to: str) -> None:
    person.muse(CATCHPHRASE, "character", target=to, topic=phrase)


@lru_cache(maxsize=512)
def _phase_of(phrase: Text) -> Phase | None:
    """Both wordings are read, whichever is shown, so that the two languages tell the same story."""
    words = f"{phrase.ko} {phrase.en}".lower().replace("’", "'")
    return next((phase for phase, pattern in TIMED.items() if re.search(pattern, words)), None)


def _quotes(line: str, phrase: Text) -> bool:
    said, *wordings = (re.sub(r"\W", "", words.casefold()) for words in (line, phrase.en, phrase.ko))
    return any(wording and wording in said for wording in wordings)
