"""What the window says of a model that leads, and of one that could not."""

import pytest

from engine.store.log import Search
from game.ui import t
from tests.llm.test_profiles import narrating
from tools.mock_server import MockServer, cooperate


def step_until(player, happened):
    session = player.host.running.session
    session._wait = True  # so that the test does not race the server
    for _ in range(2000):
        session.step()
        if happened(session):
            break
    player.press("space")
    player.frames(4)


@pytest.mark.parametrize("lang", ["en", "ko"])
def test_the_badge_says_when_the_guided_profile_has_taken_over(watch, lang):
    with MockServer(narrating) as server:
        player = watch(lang=lang, model=server.choice())
        assert not player.sees(t("watch.mind.guided"))
        step_until(player, lambda session: session.mind.status().cause == "guided")
        assert player.sees(t("watch.mind.guided")) and not player.clipped()


@pytest.mark.parametrize("lang", ["en", "ko"])
def test_why_says_what_the_model_chose_and_shows_no_bids(watch, lang):
    def planned_and_under_way(session):
        begun = [scene for scene in session.world.scenes.values() if scene.played]
        return bool(begun) and all(s.move.angle and s.beats[s.played - 1].trace.as_leaned is not None for s in begun)

    with MockServer(cooperate) as server:
        player = watch(lang=lang, model=server.choice())
        step_until(player, planned_and_under_way)
        player.press("w")
        ((_, line),) = player.host.running.log(Search(before=player.parts.feed.reel.talks.opened + 1, limit=1))
        assert all(player.sees(t(f"watch.why.{key}")) for key in ("act_model", "outcome_model", "shown"))
        assert player.sees(t("watch.why.with_lean" if line["why"]["as_leaned"] else "watch.why.against_lean"))
        assert not player.sees(t("watch.why.speakers")) and not player.sees(t("watch.why.memories"))
