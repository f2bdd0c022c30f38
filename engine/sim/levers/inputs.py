"""Every move that a player can make. To add one, give it a module beside these and list it here."""

from engine.sim.levers.advising import Advise
from engine.sim.levers.cards import StartIncident
from engine.sim.levers.coffee import Gift
from engine.sim.levers.desks import SwapDesks
from engine.sim.levers.editing import EditOffice, Retract
from engine.sim.levers.ideas import Plant
from engine.sim.levers.move import PlayerMove, TimedMove
from engine.sim.levers.nudging import Nudge
from engine.sim.levers.poking import Poke
from engine.sim.levers.rewriting import RewriteProject
from engine.sim.levers.season_wish import PinWish
from engine.sim.levers.seat.sitting import LeaveSeat, TakeSeat
from engine.sim.levers.seat.talking import Approach, Respond
from engine.sim.levers.seat.walking import Walk

__all__ = [
    "MOVES",
    "Advise",
    "Approach",
    "EditOffice",
    "Gift",
    "LeaveSeat",
    "Nudge",
    "PinWish",
    "Plant",
    "PlayerMove",
    "Poke",
    "Respond",
    "Retract",
    "RewriteProject",
    "StartIncident",
    "SwapDesks",
    "TakeSeat",
    "TimedMove",
    "Walk",
]

MOVES: tuple[type[PlayerMove], ...] = (
    Gift,
    Plant,
    RewriteProject,
    Nudge,
    Advise,
    SwapDesks,
    StartIncident,
    PinWish,
    Poke,
    TakeSeat,
    LeaveSeat,
    Walk,
    Approach,
    Respond,
    EditOffice,
    Retract,
)
