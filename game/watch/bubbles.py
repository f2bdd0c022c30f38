"""Which lines are over people's heads, and for how long. All times here are real seconds."""

from collections import deque
from dataclasses import dataclass

from engine.sim.vocab.solo_cues import SOLO_CUES
from game.watch.story import Line

SCENES = 2
PER_SCENE = 2
SHORTEST = 2.0


def reading_time(text: str) -> float:
    return max(SHORTEST, 1 + 0.06 * len(text))


def is_thanks(line: Line) -> bool:
    solo = SOLO_CUES.get(f"{line.act}.{line.step}")
    return solo is not None and solo.answers_player


@dataclass(slots=True)
class Bubble:
    line: Line
    hushed: bool = False  # a whisper that shows no words
    age: float = 0.0
    offset: tuple[int, int] | None = None  # from its speaker's head, kept so that it does not jump about

    @property
    def read(self) -> bool:
        return self.age >= reading_time(self.line.text)


class Bubbles:
    def __init__(self) -> None:
        self.showing: list[Bubble] = []
        self._thanks: deque[Line] = deque()
        self._overheard: int | None = None  # the whispered scene that the player has clicked

    def offer(self, line: Line, ears: str | None = None) -> bool:
        """Shows the line if there is room, and says so. A bubble is skipped rather than cut short.

        A whisper is open if `ears` has a part in it.
        """
        if line.channel == "chat":
            return False
        if is_thanks(line):
            self._thanks.append(line)
            self._make_room_for_thanks()
            return True
        own = ears is not None and ears in (line.speaker, line.to)
        hushed = line.channel == "whisper" and line.scene != self._overheard and not own
        twin = next((b for b in self.showing if b.hushed and b.line.scene == line.scene), None)
        if hushed and twin:
            if self._bubble_of(line.speaker) in (None, twin):
                twin.line, twin.age, twin.offset = line, 0.0, None
            return True
        self.showing = [b for b in self.showing if not b.read or (b.hushed and b.line.scene == line.scene)]
        if self._thanks or not self._has_room(line):
            return False
        self.showing.append(Bubble(line, hushed))
        return True

    def overhear(self, bubble: Bubble) -> None:
        """Opens a whisper, and the rest of its scene as it comes."""
        self._overheard = bubble.line.scene
        bubble.hushed, bubble.age, bubble.offset = False, 0.0, None

    def update(self, dt: float, paused: bool, live_scenes: frozenset[int]) -> None:
        """In a pause bubbles stay up, and a whisper stays there to be clicked until its scene is over."""
        for bubble in self.showing:
            bubble.age += dt
        if not paused:
            self.showing = [b for b in self.showing if not b.read or (b.hushed and b.line.scene in live_scenes)]
        self._make_room_for_thanks()

    def keep_only(self, present: set[str]) -> None:
        """Someone who has gone home takes their bubble along."""
        self.showing = [bubble for bubble in self.showing if bubble.line.speaker in present]

    def clear(self) -> None:
        self.showing, self._thanks = [], deque()

    def _bubble_of(self, who: str) -> Bubble | None:
        return next((bubble for bubble in self.showing if bubble.line.speaker == who), None)

    def _has_room(self, line: Line) -> bool:
        """Nobody says two things at once."""
        scenes = [bubble.line.scene for bubble in self.showing]
        fits = len({*scenes, line.scene}) <= SCENES and scenes.count(line.scene) < PER_SCENE
        return fits and not self._bubble_of(line.speaker)

    def _make_room_for_thanks(self) -> None:
        """The player is owed a thank-you: it pushes other talk aside, and waits only for other thanks."""
        while self._thanks:
            if own := self._bubble_of(self._thanks[0].speaker):
                if is_thanks(own.line) and not own.read:
                    return
                self.showing.remove(own)
            if self._has_room(self._thanks[0]):
                self.showing.append(Bubble(self._thanks.popleft()))
                continue
            owed = {b.line.scene for b in self.showing if is_thanks(b.line) and not b.read}
            others = [b for b in self.showing if b.line.scene not in owed]
            if not others:
                return
            leaving = min(others, key=lambda b: not (b.read or b.hushed)).line.scene
            self.showing = [b for b in self.showing if b.line.scene != leaving]
