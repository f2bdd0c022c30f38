"""People, their portraits, props and the marks over their heads. Every picture is cached: do not draw on one."""

from game.sprites.dolls import FRAMES, doll
from game.sprites.portraits import MOODS, portrait
from game.sprites.sheet import MARKS, icon, mark, prop, shadow

__all__ = ["FRAMES", "MARKS", "MOODS", "doll", "icon", "mark", "portrait", "prop", "shadow"]
