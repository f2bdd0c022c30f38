"""The chronicle: the pages that stand beside the day's recap."""

from game.boards.chronicle.moves import MovesPage
from game.boards.chronicle.page import Page
from game.boards.chronicle.people import CareersPage, LeaversPage, PairsPage
from game.boards.chronicle.seasons import ThreadsPage, WeeksPage

PAGES: dict[str, type[Page]] = {
    "weeks": WeeksPage,
    "threads": ThreadsPage,
    "pairs": PairsPage,
    "careers": CareersPage,
    "leavers": LeaversPage,
    "moves": MovesPage,
}

__all__ = ["PAGES", "MovesPage", "Page"]
