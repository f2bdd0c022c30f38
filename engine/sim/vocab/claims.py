"""What a rumour can put at stake, and how it can change in the telling."""

from typing import Literal

from engine.sim.vocab.ids import declared

Stake = Literal["threat", "windfall", "favouritism", "misconduct", "romance"]
STAKES: tuple[Stake, ...] = tuple(declared(Stake))
FOR_EVERYONE: tuple[Stake, ...] = ("threat", "windfall")  # about what will happen to the whole office
ACCUSATIONS: tuple[Stake, ...] = ("favouritism", "misconduct", "romance")  # always about someone
# What the game may be forbidden to make up about a person.
Invented = Literal["secret", "romance", "misconduct"]
INVENTED: tuple[Invented, ...] = tuple(declared(Invented))

# The player's sentence cannot be taken apart, so a twist only adds to a story. twists.toml has the words.
# `named` puts a name to a story that had none, and `swapped` another name in place of the right one.
Twist = Literal["certain", "soon", "top", "worse", "bigger", "again", "tears", "named", "swapped"]
TWISTS: tuple[Twist, ...] = tuple(declared(Twist))
