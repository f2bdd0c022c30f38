"""The sentence that a closing line may gain, on a task's snag or a party's attraction. A cue's tag says which."""

from collections.abc import Iterable
from functools import lru_cache

from engine.sim.base.chance import Dice
from engine.sim.base.text import Text
from engine.sim.vocab import snags
from engine.sim.vocab.attractions import ATTRACTIONS

SNAG, ATTRACTION = "snag", "attraction"
PACKS = {SNAG: snags.SNAGS, ATTRACTION: tuple({ATTRACTION: name} for name in ATTRACTIONS)}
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


def tag_for(pack: str, seed: int, number: int) -> str:
    """Numbers in a row get different ones until the pack runs out."""
    order = _shuffled(pack, seed)
    return f"{pack}={order[number % len(order)]}"


@lru_cache(maxsize=8)
def _shuffled(pack: str, seed: int) -> list[int]:
    return sorted(range(len(PACKS[pack])), key=lambda place: Dice(seed).roll(pack, place))


def untagged(tags: Iterable[str]) -> tuple[str, ...]:
    return tuple(tag for tag in tags if tag.partition("=")[0] not in PACKS)


def tagged(tags: Iterable[str], slot: str) -> Text | None:
    for pack, _, place in (tag.partition("=") for tag in tags):
        if pack in PACKS and place.isdecimal():
            return PACKS[pack][int(place) % len(PACKS[pack])].get(slot)
    return None
