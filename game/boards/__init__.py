"""Boards that follow the story. Each is an overlay. The office runs on only under those that show it live."""

from game.boards.cards import CardsDialog
from game.boards.desks import DeskDialog
from game.boards.dilemma import DilemmaDialog
from game.boards.graph import RelationshipGraph
from game.boards.nudge import NudgeDialog
from game.boards.plant import PlantDialog
from game.boards.project import ProjectBoard
from game.boards.recap import Recap
from game.boards.rumours import RumourBoard
from game.boards.season import SeasonBoard
from game.boards.seat import SeatDialog
from game.boards.talk import TalkDialog
from game.boards.wish import WishDialog

__all__ = [
    "CardsDialog",
    "DeskDialog",
    "DilemmaDialog",
    "NudgeDialog",
    "PlantDialog",
    "ProjectBoard",
    "Recap",
    "RelationshipGraph",
    "RumourBoard",
    "SeasonBoard",
    "SeatDialog",
    "TalkDialog",
    "WishDialog",
]
