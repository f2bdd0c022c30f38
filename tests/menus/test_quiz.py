"""Setting what someone is like, in the editor."""

import pytest

from engine.sim.base.text import Text
from game.menus import Editor
from game.ui.layout import SMALLEST


@pytest.mark.parametrize("lang", ["en", "ko"])
def test_plain_questions_set_type_and_traits_and_leave_what_was_skipped(play, lang):
    player = play(size=SMALLEST, lang=lang)
    player.open(Editor, person="sori")  # tactful, anxious and kind
    player.click("quiz")
    for answer in ("vanishes", "flares", "spreads", "hides"):
        player.click(f"quiz.{answer}")
    assert not player.clipped() and not player.overlaps()
    player.click("set")
    player.click("apply")
    sori = player.world.people["sori"].persona
    assert (sori.type, sori.drive, sori.talkativeness) == ("slacker", "mediate", "very_quiet")
    assert set(sori.traits) == {"tactful", "kind", "hot_tempered", "gossip", "shy"}


def test_a_title_a_catchphrase_and_talkativeness_are_typed_in(play):
    player = play()
    player.open(Editor, person="sori")
    player.fill("title", "Chief")
    player.scroll_to("Add a catchphrase", "quiz")
    player.click("talkativeness.chatty")
    player.click("Add a catchphrase")
    player.type("So it goes.")
    player.click("apply")
    sori = player.world.people["sori"].persona
    assert (sori.title, sori.talkativeness, sori.catchphrases[-1]) == (
        Text.of("Chief"),
        "chatty",
        Text.of("So it goes."),
    )
