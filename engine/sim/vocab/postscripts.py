"""The sentence that a closing line may gain, on a task's snag or a party's attraction. The cue says which."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from engine.sim.base.chance import Dice
from engine.sim.base.text import Text
from engine.sim.vocab import snags
from engine.sim.vocab.attractions import ATTRACTIONS

SNAG, ATTRACTION = "snag", "attraction"
SLOTS = (*snags.SLOTS, ATTRACTION)
RECALL = "attraction.recall"

# Each step with the key of its postscripts. Nobody answers these, so nothing comes between a line and its reply.
POSTSCRIPTS = {
    step: key
    for key, steps in {
        "snag.admire": ("praise.pleased_close", "review.good_close"),
        "snag.owe": ("thank.modest_close",),
        "snag.warn": ("ask_favour.accept_close", "assign.accept_close", "hand_over.receive_close",
                      "hand_over.grumble_close"),
        "snag.sigh": ("ask_favour.refuse_close", "ask_favour.redirect_close", "assign.refuse_close"),
        "snag.press": ("check_progress.behind_close",),
        "snag.hope": ("check_progress.on_track_close",),
        "attraction.promise": ("invite.accept_close",),
        "attraction.tempt": ("invite.decline_close", "invite.clash_close"),
        RECALL: ("greet.warm_close", "remark.reply_close"),
    }.items()
    for step in steps
}  # fmt: skip


def snag_for(own: Sequence[Text], seed: int, number: int) -> Text:
    """One of a workplace's own. A shared one stands in where there are none, or for a language that it lacks."""
    shared = snags.SNAGS[_place(SNAG, len(snags.SNAGS), seed, number)]
    snag = own[_place(SNAG, len(own), seed, number)] if own else shared
    return Text(snag.en or shared.en, snag.ko or shared.ko)


def attraction_tag(seed: int, number: int) -> str:
    return f"{ATTRACTION}={_place(ATTRACTION, len(ATTRACTIONS), seed, number)}"


def _place(pack: str, size: int, seed: int, number: int) -> int:
    """Numbers in a row get different ones until the pack runs out."""
    return _shuffled(pack, size, seed)[number % size]


@lru_cache(maxsize=8)
def _shuffled(pack: str, size: int, seed: int) -> list[int]:
    return sorted(range(size), key=lambda place: Dice(seed).roll(pack, place))


def untagged(tags: Iterable[str]) -> tuple[str, ...]:
    return tuple(tag for tag in tags if tag.partition("=")[0] != ATTRACTION)


def attraction_in(tags: Iterable[str]) -> Text | None:
    for name, _, place in (tag.partition("=") for tag in tags):
        if name == ATTRACTION and place.isdecimal():
            return ATTRACTIONS[int(place) % len(ATTRACTIONS)]
    return None
