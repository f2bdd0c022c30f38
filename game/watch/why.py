"""Why a line was said: the recorded trace, in a few short parts."""

from typing import Any

from engine.sim.state.memory import RELEVANCE_WEIGHT
from engine.store.log import Record
from game.cast import label
from game.ui import Box, Colour, Ui, t, theme
from game.watch import cast
from game.watch.prompt import PromptSheet
from game.watch.viewing import Viewing

MEMORIES = 3
_SCORES: dict[str, tuple[float, Colour]] = {
    "sim": (1, "info"),
    "rec": (1, "good"),
    "imp": (1, "love"),
    "score": (RELEVANCE_WEIGHT + 2, "accent"),
}


def draw(ui: Ui, column: Box, v: Viewing, record: Record) -> None:
    """Cuts its own height off `column`."""
    why = record["why"]
    ui.section(column, t("watch.why.reason"), "bulb")
    ui.write(column, why["reason"])
    chosen = record.get("chosen", {})
    spoken = record["channel"] != "thought"
    if (spoken and record["source"] == "model") or set(chosen.values()) - {"rules"}:
        _chosen(ui, column, chosen, why)
    ui.section(column, t("watch.why.plan"), "flag")
    ui.write(column, why["plan"])
    ui.section(column, t("watch.why.shown" if spoken and not why["speakers"] else "watch.why.memories"), "book")
    recalled(ui, column, why["memories"])
    if why["speakers"]:  # a model that orders the lines itself uses no bids
        ui.section(column, t("watch.why.speakers"), "people")
    best = max([0.01, *(speaker["score"] for speaker in why["speakers"])])
    for speaker in sorted(why["speakers"], key=lambda speaker: -speaker["score"]):
        _speaker(ui, column, v, speaker, best, speaker["id"] == record["speaker"])
    row = column.cut_top(22, 2)
    by_model = record["source"] == "model"
    ui.chip(
        row,
        t(f"watch.why.{record['source']}"),
        "info" if by_model else "dim",
        icon="robot" if by_model else "book",
    )
    title = t("watch.why.prompt")
    if by_model and ui.button(row.cut_right(ui.button_width(title)), title, id="prompt"):
        v.open(PromptSheet(v.running.prompt(record["scene"])))


def _chosen(ui: Ui, column: Box, chosen: dict[str, str], why: dict[str, Any]) -> None:
    said = [t(f"watch.why.{part}_{chosen[part]}") for part in ("act", "outcome") if part in chosen]
    if "as_leaned" in why:
        said.append(t("watch.why.with_lean" if why["as_leaned"] else "watch.why.against_lean"))
    if said:
        ui.section(column, t("watch.why.chosen"), "robot")
        ui.write(column, " ".join(said))
    if "angle" in why:
        ui.write(column, t("watch.why.angle", angle=why["angle"]), colour="info")


def recalled(ui: Ui, column: Box, memories: list[dict[str, Any]]) -> None:
    """The best memories, each over the bars of its score."""
    if not memories:
        ui.write(column, t("watch.why.no_memories"), colour="dim")
        return
    ui.write(column, t("watch.why.scores"), "small", "dim", gap=6)
    for memory in memories[:MEMORIES]:
        ui.write(column, memory["text"], gap=1)
        for (key, (most, colour)), cell in zip(_SCORES.items(), column.cut_top(20, 6).columns(4, 4), strict=True):
            ui.tip(cell, t(f"watch.why.{key}_tip", weight=f"{RELEVANCE_WEIGHT:g}"))
            ui.bar(cell.cut_bottom(6), memory[key] / most, colour)
            ui.label(
                cell,
                f"{t(f'watch.why.{key}')} {memory[key]:.2f}",
                "small",
                "text" if key == "score" else "dim",
            )


def _speaker(ui: Ui, column: Box, v: Viewing, speaker: dict[str, Any], best: float, spoke: bool) -> None:
    row = column.cut_top(16)
    ui.label(
        row.cut_left(104, 4),
        cast.name(v.world, speaker["id"]),
        "bold" if spoke else "body",
        icon="check" if spoke else "minus",
    )
    ui.label(row.cut_right(36, 4), f"{speaker['score']:.2f}", "bold" if spoke else "body", align="right")
    ui.bar(row.centred(row.w, 8), speaker["score"] / best, "accent" if spoke else theme.CREAM.shade)
    parts = sorted(((n, part) for part, n in speaker["parts"].items() if abs(n) >= 0.005), reverse=True)
    row = Box(0, 0, 0, 0)
    for score, part in parts:
        text = f"{label('part', part)} {score:+.2f}"
        if (width := ui.text_width(text, "small")) > row.w:
            (row := column.cut_top(14)).cut_left(20)
        ui.label(row.cut_left(width, 8), text, "small", "dim")
    column.cut_top(4)
