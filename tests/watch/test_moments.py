"""Big moments: which are staged, how the player gets out of one, and that the story does not notice."""

from dataclasses import replace
from itertools import permutations
from typing import get_args

import pygame
import pytest

from engine.folders import ASSETS
from engine.sim.base import calendar, clock
from engine.sim.company import projects
from engine.sim.levers.inputs import Approach, TakeSeat
from engine.sim.state.person import Notice
from engine.sim.state.scene import Move
from engine.sim.story import effects, seasons, threads
from engine.sim.talk import scenes, spoken_to
from engine.sim.vocab.feelings import FACE_OF, FEELINGS
from engine.sim.vocab.looks import Look
from engine.sim.vocab.pictures import Staging
from engine.store.log import Search
from game.settings import load_settings
from game.ui import Screen
from game.ui.layout import SMALLEST
from game.watch.moments import spotting
from game.watch.moments.description import Actor, BigMoment, Shot
from game.watch.moments.playback import Playback
from game.watch.moments.stagings import STAGINGS
from game.watch.moments.theatre import Theatre
from tests.sim.stage import feel, hush

MORNING = clock.HOUR


def run(player, ticks, until=lambda: False):
    """Undrawn, and at 4×. Returns the moments that were staged."""
    staged, end, director = [], player.world.tick + ticks, player.parts.director
    player.viewing.pace.run(4)
    while player.world.tick < end and not until():
        player.viewing.update(0.25)
        director.update(0.25)
        if director.playback and not any(director.playback.moment is moment for moment in staged):
            staged.append(director.playback.moment)
    return staged


def until_staged(player, ticks=clock.DAY):
    (moment,) = run(player, ticks, lambda: player.parts.director.playback)
    return moment


def played_out(player):
    moment = until_staged(player)
    run(player, clock.DAY, lambda: not player.parts.director.playback)
    return moment


def at_the_limit(player):
    player.viewing.sufferer.causes["personal"] = 100


def calm(player):
    for person in player.world.people.values():
        person.causes.clear()


@pytest.fixture
def outburst(watch):
    player = watch(ticks=MORNING, big_moments=True)
    at_the_limit(player)
    until_staged(player)
    player.wait(1, 0.25)
    return player


def test_every_staging_has_its_tableaux_and_their_sounds():
    assert set(STAGINGS) == set(get_args(Staging))
    for script in STAGINGS.values():
        assert all((ASSETS / "sounds" / f"{tableau.sound}.wav").exists() for tableau in script[:2])


def test_every_strong_feeling_has_a_face():
    assert {feeling for feeling, about in FEELINGS.items() if about.valence} == set(FACE_OF)


def test_a_confession_does_not_give_its_answer_away():
    assert STAGINGS["romance"].opening == STAGINGS["rejection"].opening


def test_an_outburst_shows_every_line_of_its_scene_and_then_what_came_of_it(outburst):
    moment = outburst.parts.director.playback.moment
    assert outburst.sees(moment.shots[0].text) and outburst.has("Skip") and not outburst.has("map")
    run(outburst, clock.DAY, lambda: not outburst.parts.director.playback)
    (event,) = outburst.lines(kinds=["outburst"])
    scene = next(line["scene"] for line in outburst.lines() if line["act"] == "outburst")
    said = [line["text"] for line in outburst.lines() if line["scene"] == scene]
    assert [shot.text for shot in moment.shots] == [*said, event["text"]]
    assert moment.shots[0].cast == tuple(event["people"])
    outburst.frames()
    assert outburst.has("map")


def test_the_office_waits_for_a_line_to_be_read_and_a_click_moves_on(outburst):
    playback, tick = outburst.parts.director.playback, outburst.world.tick
    outburst.wait(0.5, 0.25)
    assert (outburst.world.tick, playback.index) == (tick, 0)
    outburst.click("moment")
    outburst.wait(0.75, 0.25)
    assert playback.index == 1


def test_a_pause_keeps_the_line_up(outburst):
    outburst.press("space")
    outburst.frames(5, 5)
    assert outburst.parts.director.playback.index == 0


def test_in_a_pause_each_click_brings_one_line_and_the_office_is_still_paused_at_the_end(outburst):
    playback = outburst.parts.director.playback
    outburst.press("space")
    for index in range(20):
        tick = outburst.world.tick
        outburst.frames(2, 5)
        assert (playback.index, outburst.world.tick) == (index, tick) and outburst.sees("Paused")
        outburst.click("moment")
        assert outburst.until(lambda at=index: playback.index > at or outburst.has("map"), 5)
        if playback.over:
            break
    assert playback.index == len(playback.moment.shots) - 1 > 0
    assert outburst.has("map") and outburst.viewing.pace.stopped


def test_names_and_captions_follow_a_change_of_language_and_lines_stay_as_they_were_said(outburst):
    playback = outburst.parts.director.playback
    run(outburst, clock.DAY, lambda: playback.moment.complete)
    said = [shot.text for shot in playback.moment.shots[:-1]]
    outburst.host.change(language="ko")
    outburst.frames(2)
    (event,) = outburst.lines(kinds=["outburst"])
    assert [shot.text for shot in playback.moment.shots] == [*said, event.translations["ko"]["text"]]
    for who in event["people"]:
        assert playback.moment.actors[who].name in outburst.world.persona(who).name.ko


def test_the_paused_label_of_a_moment_ends_the_pause(outburst):
    outburst.press("space")
    outburst.click("Paused")
    assert not outburst.viewing.pace.paused and not outburst.sees("Paused")


@pytest.mark.parametrize("way", [lambda p: p.click("Skip"), lambda p: p.press("escape"), lambda p: p.press(".")])
def test_it_can_be_skipped_and_does_not_come_back(outburst, way):
    way(outburst)
    assert outburst.has("map")
    assert not run(outburst, clock.HOUR)


def test_it_can_be_turned_off_for_good_and_on_again(outburst):
    outburst.click("Turn off")
    assert outburst.has("map") and not load_settings().big_moments
    outburst.click("settings")
    outburst.click("Move in close")
    assert load_settings().big_moments


def start_a_talk(player, among):
    """The player becomes one of two who are free, and speaks to the other."""
    me, other, *_ = (person for person in player.world.present() if person.id in among and not person.scene)
    player.host.running.session.do(TakeSeat(me.id))
    player.host.running.session.do(Approach("praise", other.id))
    return player.world.scenes[me.scene]


@pytest.mark.parametrize("own", [False, True])
def test_only_the_players_own_moment_is_staged_while_they_talk(watch, monkeypatch, own):
    player = watch(ticks=MORNING, big_moments=True)
    talk = start_a_talk(player, player.world.people)
    other = next(person.id for person in player.world.present() if person.id not in talk.cast)
    cues = [spotting.Cue(Shot("farewell", (other,), "Goodbye", turned=True))]
    monkeypatch.setattr(spotting, "farewells", lambda world: cues)
    if own:
        cues.append(spotting.Cue(Shot("romance", talk.cast, ""), talk))
    assert until_staged(player).shots[0].staging == ("romance" if own else "farewell")
    assert (talk.id in player.world.scenes) == own


@pytest.mark.parametrize(("answer", "staging"), [("accept", "romance"), ("reject", "rejection"), (None, "rejection")])
def test_a_confession_to_the_player_is_staged_once_it_is_answered(watch, answer, staging):
    player = watch(ticks=MORNING, big_moments=True)
    session, world = player.host.running.session, player.world
    calm(player)
    hush(session)
    me, admirer = "jihoon", "haeun"
    run(player, clock.DAY, lambda: all(world.people[id].tile and not world.people[id].scene for id in (me, admirer)))
    feel(session, admirer, me, 85, "crush")
    feel(session, me, admirer, 20)
    session.do(TakeSeat(me))
    scene = scenes.start(world, Move("confess", admirer, me), "whisper", (admirer, me))
    assert not run(player, clock.HOUR, lambda: spoken_to.waiting(world))
    if answer:
        player.frames(2)
        player.click(f"answer.{answer}")
    director = player.parts.director
    run(player, clock.HOUR, lambda: director.playback)
    moment = director.playback.moment
    run(player, clock.HOUR, lambda: not director.playback)
    said = [line["text"] for line in player.lines() if line["scene"] == scene.id]
    assert [shot.text for shot in moment.shots] == [*said, player.lines(kinds=["confession"])[-1]["text"]]
    assert {shot.staging for shot in moment.shots} == {staging}
    assert [shot.turned for shot in moment.shots[:2]] == [False, True]


@pytest.mark.parametrize(("second", "staged"), [("notice", True), ("farewell", False)])
def test_a_notice_is_staged_even_on_the_day_of_a_confession(watch, monkeypatch, second, staged):
    player = watch(ticks=MORNING, big_moments=True)
    calm(player)
    cast = tuple(person.id for person in player.world.present())[:2]
    cues = [spotting.Cue(Shot(staging, cast, "Well", turned=True)) for staging in (second, "romance")]
    monkeypatch.setattr(spotting, "farewells", lambda world: [cues.pop()] if cues else [])
    seen = [moment.shots[0].staging for moment in run(player, clock.HOUR)]
    assert seen == ["romance", *[second] * staged]


def test_someone_elses_moment_gives_way_when_the_player_starts_to_talk(outburst):
    start_a_talk(outburst, outburst.world.people.keys() - outburst.parts.director.playback.moment.shots[0].cast)
    outburst.frames(2)
    assert outburst.has("map")


def test_nothing_is_staged_under_another_screen(watch):
    player = watch(ticks=MORNING, big_moments=True)
    at_the_limit(player)
    player.click("graph")
    assert not run(player, clock.DAY, lambda: player.lines(kinds=["outburst"]))
    assert player.lines(kinds=["outburst"])


def test_the_office_runs_on_if_the_window_shrinks_to_the_corner_in_the_middle_of_one(outburst):
    tick = outburst.world.tick
    outburst.click("corner")
    outburst.wait(1, 0.25)
    assert outburst.world.tick > tick


def test_the_story_is_the_same_staged_or_not_and_outbursts_are_rationed(watch):
    logs, staged = [], []
    for big_moments in (True, False):
        player = watch(big_moments=big_moments)
        staged.append([moment.shots[0].staging for moment in run(player, 2 * clock.DAY)])
        logs.append([record for _, record in player.host.running.log(Search()) if record["day"] <= 2])
    assert logs[0] == logs[1]
    assert sum(record.get("kind") == "outburst" for record in logs[0]) > 1
    assert staged[0].count("outburst") == 1 and not staged[1]


@pytest.mark.parametrize(("verb", "staging"), [("dates", "romance"), ("leaves", "notice"), ("feels", "rejection")])
def test_a_threads_ending_is_staged_by_its_effects_or_as_it_says(watch, verb, staging):
    player = watch(ticks=MORNING, big_moments=True)
    world = player.world
    calm(player)
    single = [p.id for p in world.present() if all(bond.state != "secret_couple" for bond in p.bonds.values())]
    incident, ending, clause = next(
        (incident, ending, clause)
        for incident in world.library.incidents.values()
        for ending in incident.endings.values()
        for clause in ending.turn.effects
        if clause.verb == verb
        and ending.turn.staged == (staging if verb == "feels" else None)
        and ending.turn.channel != "chat"
        and not incident.stake
    )

    casts = (dict(zip(incident.cast, people, strict=True)) for people in permutations(single, len(incident.cast)))
    cast = next(cast for cast in casts if effects.legal(world, [clause], cast))
    thread = threads.begin(world, incident, cast, 1)
    thread.ending, thread.turns = ending.id, len(incident.turns)
    player.parts.director._rests_until["outburst"] = float("inf")
    shots = played_out(player).shots
    assert {(shot.staging, shot.cast[0]) for shot in shots} == {(staging, cast[clause.parts[0]])}
    assert not shots[0].turned and shots[-1].turned and len(shots) == len(ending.turn.lines) + 1
    run(player, 10 * clock.MINUTE)
    (event,) = (event for event in player.lines(kinds=["thread"]) if event.get("ending") == ending.id)
    again = player.host.cinema._board(event).moment.shots
    assert {(shot.staging, shot.cast[0]) for shot in again} == {(staging, cast[clause.parts[0]])}


@pytest.mark.parametrize(
    ("office", "ending"), [("startup", "the_speech"), ("school", "lunch_hour"), ("hospital", "office_saves_it")]
)
def test_a_wedding_stands_the_couple_under_an_arch_live_and_when_watched_again(watch, office, ending):
    player = watch(office=office, ticks=MORNING, big_moments=True)
    world = player.world
    calm(player)
    incident = world.library.incidents["couple_wedding"]
    cast = dict(zip(incident.cast, (person.id for person in world.present()), strict=False))
    thread = threads.begin(world, incident, cast, 1)
    thread.ending, thread.turns = ending, len(incident.turns)
    player.parts.director._rests_until["outburst"] = float("inf")
    live = played_out(player)
    run(player, 10 * clock.MINUTE)
    (event,) = (event for event in player.lines(kinds=["thread"]) if event.get("ending") == ending)
    for moment in (live, player.host.cinema._board(event).moment):
        assert {(shot.staging, shot.cast[:2]) for shot in moment.shots} == {
            ("wedding", (cast["hero"], cast["partner"]))
        }
        (x, y), beside = (moment.actors[cast[part]].tile for part in ("hero", "partner"))
        tiles = [actor.tile for actor in moment.actors.values()]
        assert beside == (x + 1, y) and {(x, y), beside} <= set(world.layout.paths.open)
        assert all(tiles.count(moment.actors[who].tile) == 1 for who in cast.values())


def test_a_leaver_is_seen_off_with_a_box(watch):
    player = watch(ticks=clock.tick_at(1, clock.HOME_TIME - 5), big_moments=True)
    calm(player)
    busy = {who for thread in player.world.storyline.threads for who in thread.cast.values()}
    leaver = next(person for person in player.world.present() if person.id not in busy)
    leaver.notice = Notice(reason="resigned", last_day=1)
    (shot,) = played_out(player).shots
    assert (shot.staging, shot.cast[0]) == ("farewell", leaver.id)
    assert player.until(lambda: "box" in [figure.held for figure in player.parts.floor._figures], 2)


def test_a_launch_and_then_the_finale_with_its_awards_in_order(watch):
    player = watch(ticks=clock.tick_at(1, projects.VERDICT - 2), big_moments=True)
    world = player.world
    calm(player)
    world.tick += (calendar.SEASON - 1) * clock.DAY
    for person in world.people.values():
        person.action = replace(person.action, until=world.tick)
    world.company.deeds |= {who: {deed: 9} for who, deed in zip(world.people, ("finished", "helped"), strict=False)}
    world.project.deadline_day = world.day
    for task in world.project.tasks:
        task.stage = len(task.route)
    launch, finale = run(player, (seasons.OVER - world.minute) * clock.MINUTE)
    assert launch.shots[0].staging == "launch" and len(launch.shots[0].cast) > 2
    told = [event["text"] for event in player.lines(kinds=["award", "season"])]
    assert [shot.text for shot in finale.shots if not shot.speaker] == told and len(told) > 1


class Showing(Screen):
    def __init__(self, theatre):
        self.theatre, self.playback = theatre, None

    def draw(self, ui):
        room = ui.screen
        self.theatre.draw(ui, room.cut_left(room.w - 320).inset(0, 40), self.playback)


@pytest.mark.parametrize(("lang", "words"), [("en", "I have something to say. " * 8), ("ko", "할 말이 있어요. " * 12)])
def test_every_staging_is_drawn_from_a_description_alone_and_fits_the_smallest_window(watch, lang, words):
    player = watch(size=SMALLEST, lang=lang)
    layout = player.world.layout
    actors = {f"p{n}": Actor(f"Name{n}", Look(), seat.tile, "party") for n, seat in enumerate(layout.desks[:5])}
    player.app.push(screen := Showing(Theatre(player.viewing.stage, layout)))
    pictures = set()
    for staging in STAGINGS:
        screen.playback = Playback(BigMoment(actors, [Shot(staging, tuple(actors), words, "p1", turned=True)], 600))
        screen.playback.advance(1.5)
        player.frames()
        assert player.sees(words) and not player.clipped() and not player.overlaps()
        pictures.add(pygame.image.tobytes(player.ui.surface, "RGB"))
    assert len(pictures) == len(STAGINGS)
