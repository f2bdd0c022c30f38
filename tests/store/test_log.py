"""Searching the log gives the same answer whether a record has been written yet or not."""

from dataclasses import replace

from engine.sim.base import clock
from engine.store.log import Search


def test_searches_agree_with_reading_every_record(start):
    running = start(clock.DAY + clock.HOUR)
    running.save()
    for _ in range(2 * clock.HOUR):
        running.session.step()
    everything, new = running.log(Search()), running.take_entries()
    whisperer = next(record["speaker"] for _, record in everything if record.get("channel") == "whisper")

    assert running.take_entries() == []
    assert new == everything[-len(new) :]
    assert [number for number, _ in everything] == list(range(1, len(everything) + 1))
    for search in (
        Search(channels=("whisper", "thought")),
        Search(channels=("say",), kinds=("day_end",), day=1),
        Search(types=("event",), channels=("whisper",), person=whisperer),
        Search(person=whisperer, day=2),
    ):
        expected = [entry for entry in everything if search.finds(entry)]
        paged, before = [], None
        while page := running.log(replace(search, before=before, limit=7)):
            paged, before = page + paged, page[0].number
        assert expected and paged == expected == running.log(search)
    assert running.log(Search(day=9)) == []


def test_a_whisper_is_found_under_both_people_and_nobody_else(start):
    running = start(4 * clock.HOUR)
    running.save()
    whisper = running.log(Search(channels=("whisper",)))[0]
    people = running.session.world.people
    found = {person for person in people if whisper in running.log(Search(person=person))}
    assert found == {whisper.record["speaker"], *whisper.record["heard_by"]}
