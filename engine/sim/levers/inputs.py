"""Every move that a player can make. To add one, give it a module beside these and list it here."""

from engine.sim.levers.coffee import Gift
from engine.sim.levers.editing import EditOffice, Retract
from engine.sim.levers.ideas import Plant
from engine.sim.levers.move import PlayerMove, TimedMove
from engine.sim.levers.rewriting import RewriteProject

__all__ = ["MOVES", "EditOffice", "Gift", "Plant", "PlayerMove", "Retract", "RewriteProject", "TimedMove"]

MOVES: tuple[type[PlayerMove], ...] = (Gift, Plant, RewriteProject, EditOffice, Retract)
