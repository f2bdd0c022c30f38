"""Boards that follow the story. Each is an overlay, under which the office keeps running."""

from game.boards.graph import RelationshipGraph
from game.boards.plant import PlantDialog
from game.boards.project import ProjectBoard
from game.boards.recap import Recap
from game.boards.rumours import RumourBoard
from game.boards.season import SeasonBoard

__all__ = ["PlantDialog", "ProjectBoard", "Recap", "RelationshipGraph", "RumourBoard", "SeasonBoard"]
