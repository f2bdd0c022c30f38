"""Why someone joins, rises or leaves."""

from typing import Literal

StaffReason = Literal[
    "edit",
    "resigned",
    "let_go",
    "failed_probation",
    "retired",
    "transferred",
    "vacancy",
    "earned",
    "laid_off",
    "closure",
]
