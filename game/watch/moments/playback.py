"""How far a big moment has got, in real seconds: the camera moves in, each shot is read, and the picture closes."""

from game.watch.bubbles import reading_time
from game.watch.moments.description import BigMoment, Shot
from game.watch.moments.stagings import STAGINGS, Tableau

MOVE_IN, CLOSE = 0.8, 0.5
LAST_LOOK = 1.0


class Playback:
    def __init__(self, moment: BigMoment) -> None:
        self.moment = moment
        self.index = 0
        self.age = 0.0
        self.shot_age = -MOVE_IN
        self.closing = 0.0  # from 0 to 1
        self.hurried = False  # the player has asked for what follows this shot
        self._read = False
        self._sounded: object = None

    @property
    def shot(self) -> Shot:
        return self.moment.shots[self.index]

    @property
    def tableau(self) -> Tableau:
        script = STAGINGS[self.shot.staging]
        return script.ending if self.shot.turned and self.shot_age >= 0 else script.opening

    @property
    def wants_more(self) -> bool:
        """Whether all that has been said so far has been read."""
        return self._read and self._at_last and not self.moment.complete

    @property
    def over(self) -> bool:
        return self.closing >= 1

    @property
    def _at_last(self) -> bool:
        return self.index == len(self.moment.shots) - 1

    def hurry(self) -> None:
        """The player has read this shot."""
        self._read = self.hurried = True

    def advance(self, dt: float, paused: bool = False) -> str | None:
        """Returns a sound, if one is due. In a pause the shot stays up, unless it is hurried."""
        self.age += dt
        self.shot_age += dt
        ends = self._at_last and self.moment.complete
        self._read |= not paused and self.shot_age >= reading_time(self.shot.text) + LAST_LOOK * ends
        if self._read and ends:
            self.closing += dt / CLOSE
        elif self._read and not self._at_last:
            self.index, self.shot_age = self.index + 1, 0.0
            self._read = self.hurried = False
        before, self._sounded = self._sounded, (self.tableau, self.shot.cast[0])
        return self.tableau.sound if before != self._sounded else None
