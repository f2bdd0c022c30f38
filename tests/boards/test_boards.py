from dataclasses import replace
from functools import reduce
from itertools import pairwise

import pytest

from engine.office import from_document, to_document, without_person
from engine.sim.base import clock
from engine.sim.company import projects, work
from engine.sim.levers.inputs import EditOffice, Plant
from engine.sim.social import facts
from engine.sim.vocab.happenings import Happening
from engine.store.log import Search
from game.boards import PlantDialog, ProjectBoard, Recap, RelationshipGraph, RumourBoard
from game.boards.prospects import open_questions
from game.boards.recap import headlines
from game.cast import term
from game.menus import Editor
from tests.offices import office_of
from tools.art.big_map import write_big_map


def tell(world, fact, *chain):
    for teller, hearer in pairwise(chain):
        world.tick += clock.HOUR // 4
        facts.learn(world, world.people[hearer], world.facts[fact], "told", teller)


def test_the_graph_names_each_bond_and_which_way_it_goes(play):
    player = play(RelationshipGraph)
    assert player.sees("Cheolsu → Sori") and player.sees("Dongha ↔ Sori")
    player.click("legend.crush")
    assert player.sees("Cheolsu → Sori") and not player.sees("Dongha ↔ Sori")
    player.click("seat.sori")
    assert player.sees("← Crush") and player.sees("→ Friend")
    player.press("backspace")
    assert player.sees("More than colleagues")


def test_the_graph_follows_the_running_office(play):
    player = play(RelationshipGraph)
    bonds = player.world.people["sori"].bonds
    bonds["cheolsu"] = replace(bonds["cheolsu"], state="crush")
    player.wait(1)
    assert player.sees("Cheolsu ↔ Sori")


@pytest.mark.parametrize("count", [2, 14, 100])
def test_the_graph_seats_any_number_of_people_legibly(play, tmp_path, count):
    write_big_map(count, tmp_path / "wide.tmx")
    office = office_of(*(f"Mina{n}" for n in range(count)))
    player = play(RelationshipGraph, office=office, map=tmp_path / "wide.tmx")
    seats = [player.find(f"seat.mina{n}").inflate(-6, -6) for n in range(count)]
    assert all(len(seat.collidelistall(seats)) == 1 for seat in seats)
    assert not player.clipped() and not player.overlaps()
    player.click("seat.mina1")
    assert player.sees("how Mina1 feels") and not player.clipped() and not player.overlaps()


def test_people_who_share_a_first_name_are_told_apart(play):
    player = play(RelationshipGraph, office=office_of("Kim Minji", "Kim Jiho", "Lee Sol"))
    assert {"Kim Minji", "Kim Jiho", "Lee"} <= set(player.texts())


def test_a_secret_is_traced_to_the_ears_that_it_was_kept_from(play):
    player = play()
    player.open(RumourBoard, fact="novel")
    assert player.sees("Must not find out") and player.sees("2 of 4 know")
    tell(player.world, "novel", "dongha", "sori", "cheolsu")
    player.frames(2)
    dongha, sori, cheolsu = (
        player.find(player.world.people[id].persona.name.en) for id in ("dongha", "sori", "cheolsu")
    )
    assert dongha.right < sori.left < sori.right < cheolsu.left
    assert player.sees("Day 1, 08:45") and player.sees("Got out") and not player.sees("Must not find out")


def leave(player, *ids):
    document = reduce(without_person, ids, to_document(player.world.office))
    player.host.running.session.do(EditOffice(from_document(document)))


def test_a_leaver_stays_a_link_in_the_chain(play):
    player = play()
    player.host.running.session.do(Plant("dongha", "The lift is haunted.", "lift"))
    tell(player.world, "lift", "dongha", "sori", "cheolsu")
    leave(player, "sori")
    player.open(RumourBoard, fact="lift")
    dongha, sori, cheolsu = (player.find(player.world.persona(id).name.en) for id in ("dongha", "sori", "cheolsu"))
    assert dongha.right < sori.left < sori.right < cheolsu.left and player.sees("2 of 3 know")
    player.hover(sori.center)
    assert player.sees("Heard it from Dongha. Has since left")


@pytest.mark.parametrize(("lang", "hint"), [("en", "Nobody here can do"), ("ko", "할 수 있는 직원이 없어요")])
def test_the_project_board_says_why_a_task_has_no_owner(play, lang, hint):
    player = play(ProjectBoard, office="startup", lang=lang)
    assert not player.sees(hint)
    tool = player.world.project.tasks[0].tool
    leave(player, *(person.id for person in work.holders(player.world, tool)))
    player.frames(2)
    (said,) = (text for text in player.texts() if hint in text)
    assert term(player.world.workplace, "tool", tool) in said and not player.clipped() and not player.overlaps()


def test_an_arrow_key_is_shown_as_an_arrow(play):
    player = play(lang="ko")
    player.run(days=1)
    player.open(Recap, day=2)
    player.hover("left")
    assert player.sees("전날  [←]")


def test_a_long_chain_of_tellers_stays_on_the_page(play):
    player = play(office="startup")
    chain = list(player.world.people)
    player.host.running.session.do(Plant(chain[0], "The lift is haunted.", "lift"))
    tell(player.world, "lift", *chain)
    player.open(RumourBoard, fact="lift")
    assert player.sees("10 of 10 know") and not player.clipped() and not player.overlaps()


def test_a_planted_idea_shows_on_the_board_with_the_words_that_spread_it(play):
    player = play(RumourBoard)
    player.click("Plant an idea")
    player.click("who.dongha")
    player.click("plant")
    assert player.sees("Write the idea first")
    player.click("suggestion.4")
    player.click("plant")
    assert player.sees("1 of 4 know") and player.sees("The meeting room is haunted.")
    player.run(days=2)
    player.frames(2)
    assert player.sees("In their words") and player.sees("Dongha: ")


@pytest.mark.parametrize(("text", "presses"), [("", 1), ("The lift is haunted.", 2)])
def test_escape_closes_a_dialog_at_once_unless_that_would_lose_text(play, text, presses):
    player = play()
    player.open(PlantDialog)
    player.type(text)
    for _ in range(presses):
        assert isinstance(player.app.top, PlantDialog)
        player.press("escape")
    assert not isinstance(player.app.top, PlantDialog)


def test_an_idea_asks_about_its_subject_and_its_truth_only_once_it_has_a_stake(play):
    player = play(office="startup")
    player.open(PlantDialog, person="bora")
    player.type("Taeho pads his expenses.")
    assert not player.sees("It's false")
    player.pick("stake", "Someone has done something wrong")
    assert player.sees("About Taeho")
    player.click("truth.false")
    assert not player.clipped() and not player.overlaps()
    player.click("plant")
    fact = next(fact for fact in player.world.facts.values() if fact.origin == "planted")
    assert (fact.stake, fact.about, fact.true) == ("misconduct", ("taeho",), False)


def test_the_board_shows_each_version_with_who_changed_it_and_who_holds_it(play):
    player = play(office="startup")
    world = player.world
    player.host.running.session.do(Plant("bora", "Layoffs are coming.", "cuts", stake="threat", true=False))
    fact = world.facts["cuts"]
    facts.learn(world, world.people["woojin"], fact, "told", "bora")
    facts.learn(world, world.people["nari"], fact, "told", "woojin", version=replace(fact.what, twists=("soon",)))
    player.open(RumourBoard, fact="cuts")
    assert player.sees("Who has it this way: Bora, Woojin.") and player.sees("It happens this week.")
    assert player.sees("Woojin changed it. Who has it this way: Nari.")
    assert player.sees("It's false") and player.sees("Comes out by day 5")
    assert not player.clipped() and not player.overlaps()


def test_a_gathering_is_planted_for_a_time_that_lies_ahead(play):
    player = play()
    player.run(minutes=300)
    player.open(PlantDialog, person="sori")
    player.type("A picnic")
    player.click("tabs.gathering")
    player.pick("day", "Today")
    player.pick("time", "12:30")
    player.click("plant")
    assert player.sees("has to lie ahead") and player.sees("A picnic")
    player.pick("day", "Day 3")
    player.click("plant")
    party = next(fact for fact in player.world.facts.values() if fact.origin == "planted")
    assert (party.what.who, party.at) == ("sori", clock.tick_at(3, 12 * 60 + 30)) and player.on_main_screen


def test_the_project_board_shows_progress_owners_and_deeds_and_leads_to_the_editor(play):
    player = play(office="startup")
    player.run(days=1)
    player.open(ProjectBoard)
    project = player.world.project
    task = next(task for task in project.tasks if task.owner)
    latest = player.host.running.log(Search(kinds=("tool",), limit=1))[0].record
    assert player.sees(f"{project.progress:.0%}") and player.sees(task.name.en) and player.sees(latest["text"])
    assert player.sees(player.world.people[task.owner].persona.name.en.split()[0])
    player.click("Rewrite")
    assert isinstance(player.app.top, Editor) and player.has("tasks.0")


@pytest.mark.parametrize("handed_over_late", [False, True])
def test_only_a_project_that_is_handed_over_late_is_behind_on_its_first_morning(play, handed_over_late):
    player = play(ProjectBoard, office=office_of("Ann", "Bo", "Cy", project={"behind_schedule": handed_over_late}))
    player.world.project.effort *= 2
    player.run(minutes=clock.LUNCH - clock.OPENING - 1)
    player.frames(2)
    assert work.behind(player.world) == handed_over_late != player.sees("On track")
    player.run(minutes=1)
    assert work.behind(player.world)


def test_the_project_board_is_behind_only_when_the_people_think_so(play):
    player = play(ProjectBoard)
    world = player.world
    world.project.lag = 0.3
    player.frames(2)
    assert work.behind(world) and not player.sees("On track")
    projects.begin_next(world)
    world.project.lag = 0.3
    player.frames(2)
    assert not work.behind(world) and player.sees("On track")


def test_a_recap_leads_with_the_most_dramatic_story_and_groups_what_belongs_to_it(play):
    player = play(office=office_of("Ann", "Bo", "Cy", "Di"))
    world = player.world
    world.log("informal", Happening("dropped_formality", "cy", "di"))
    world.log("conflict", Happening("quarrelled", "bo", "ann"))
    world.log("breakup", Happening("broke_up", "ann", "bo"))
    player.run(minutes=1)
    first, *others = headlines(player.host.running, 1)
    assert "broke up" in first and not any("fight" in headline for headline in others)
    player.open(Recap)
    assert player.find(first).y < player.find("picked a fight").y < player.find("formalities").y


def test_a_recap_quotes_the_log_and_turns_back_to_earlier_days(play):
    player = play(office="startup")
    player.run(days=1)
    player.open(Recap)
    assert player.sees("Day 2, today") and player.sees("No big story yet")
    player.press("left")
    said = {line["text"] for _, line in player.host.running.log(Search(types=("line",), day=1))}
    quotes = [
        words for name, _, words in (text.partition(": ") for text in player.texts()) if words and " " not in name
    ]
    assert quotes and set(quotes) <= said and player.sees(headlines(player.host.running, 1)[0])


def test_open_questions_come_from_the_present_and_lead_to_their_boards(play):
    player = play(Recap)
    assert player.sees("Will Cheolsu ever tell Sori?")
    player.click("open.novel")
    assert isinstance(player.app.top, RumourBoard) and player.sees("Must not find out")
    tell(player.world, "novel", "dongha", "cheolsu")
    assert "novel" not in [question.fact for question in open_questions(player.world)]


def test_korean_questions_take_the_particle_that_suits_the_name(play):
    player = play(office=office_of("김지훈", "박수아", "이하늘"), lang="ko")
    jihoon, sua, _ = player.world.people.values()
    for person in player.world.people.values():
        person.bonds = {id: replace(bond, state="colleague") for id, bond in person.bonds.items()}
    jihoon.bonds[sua.id] = replace(jihoon.bonds[sua.id], state="feud")
    player.open(Recap)
    assert player.sees("지훈과 수아는 화해할 수 있을까요?")
