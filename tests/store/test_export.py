"""Exports hold the whole story, and names and lines stay text in them."""

import gzip
import json
import re
from base64 import b64decode
from html.parser import HTMLParser
from importlib import import_module

import pytest

from engine.sim.base import clock
from engine.sim.base.text import BadInput
from engine.sim.levers.inputs import Plant
from engine.store.log import Search
from game.cli.arguments import parse

MARKUP = "<u x='1'>\"[a](b)*"


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.texts = [], []
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))

    def handle_data(self, data):
        self.texts.append(data)


@pytest.fixture(params=["en", "ko"])
def running(request, start, tmp_path):
    office = tmp_path / "odd.toml"
    people = "".join(f"[[people]]\nid = 'p{n}'\nname = {json.dumps(f'{MARKUP}{n}')}\n" for n in range(3))
    office.write_text(f"company = {json.dumps(MARKUP)}\n{people}title = '<u>Chief'\n", encoding="utf-8")
    running = start(2 * clock.HOUR, office=str(office), lang=request.param)
    running.session.do(Plant("p0", MARKUP))
    running.save()
    for _ in range(clock.DAY):
        running.session.step()
    return running


def exported(running, format):
    file = running.path.with_suffix(f".{format}")
    running.export(format, file)
    return file.read_text(encoding="utf-8")


def test_every_format_holds_every_line_as_text(running):
    records = [record for _, record in running.log(Search())]
    lines = [record for record in records if record["type"] == "line"]
    assert [json.loads(line) for line in exported(running, "jsonl").splitlines()] == records

    page = Page(exported(running, "html"))
    tags = [tag for tag, _ in page.tags]
    assert "u" not in tags and tags.count("script") == 1 and tags.count("svg") == 3
    assert sum(text.startswith("<u>Chief · ") for text in page.texts) == 1
    assert not any("src" in attributes or "href" in attributes for _, attributes in page.tags)
    assert {line["text"] for line in lines} | {line["why"]["reason"] for line in lines} <= set(page.texts)

    transcript = [row for row in exported(running, "md").splitlines() if not row.startswith("    ")]
    assert sum(row.startswith("- **") for row in transcript) == len(lines) + 3
    assert not any("<" in row or "[a]" in row for row in transcript)


def test_an_export_never_lands_on_a_save(start, save, tmp_path):
    start(save=tmp_path / "notes.txt").close()
    running = start()
    for target in (save, tmp_path / "notes.txt"):
        before = target.read_bytes()
        with pytest.raises(BadInput, match="never overwrites"):
            running.export("md", target)
        assert target.read_bytes() == before


def test_a_page_opens_on_the_chronicle_and_packs_what_would_make_it_slow(running, monkeypatch):
    plain = exported(running, "html")
    first_question = running.log(Search(kinds=("thread",)))[0].record["question"]
    assert first_question in Page(plain.partition('class="cast"')[0]).texts

    monkeypatch.setattr(import_module("engine.chronicle.export.page"), "PLAIN", 0)
    packed = [tag["data-packed"] for _, tag in Page(exported(running, "html")).tags if "data-packed" in tag]
    days = [gzip.decompress(b64decode(day)).decode() for day in packed]
    assert len(days) == 2 and all(day and f"</summary>{day}</details>" in plain for day in days)


@pytest.mark.parametrize("format", ["jsonl", "md", "html"])
def test_a_range_holds_only_its_days(running, format):
    file = running.path.with_suffix(f".{format}")
    first, second = ({line["text"] for _, line in running.log(Search(types=("line",), day=day))} for day in (1, 2))
    running.export(format, file, range(2, 9))
    text = file.read_text(encoding="utf-8")
    plain = {line for line in first | second if re.fullmatch(r"[\w .,?!]{12,}", line)}
    assert {line for line in plain if line in text} == plain & second != set()
    with pytest.raises(BadInput, match="no day 3"):
        running.export(format, file, range(3, 9))
    assert file.read_text(encoding="utf-8") == text


@pytest.mark.parametrize(
    ("typed", "first", "last"),
    [("7", 7, 7), ("21-40", 21, 40), (" 21 ~ 40 ", 21, 40), ("2..3", 2, 3), ("-5", 1, 5), ("281-", 281, None)],
)
def test_days_are_read_as_people_type_them(typed, first, last):
    days = parse(["export", "a.town", f"--days={typed}"], "en").days
    assert days.start == first and (days[-1] == last if last else 10**9 in days)


@pytest.mark.parametrize("typed", ["", "0", "5-2", "1 2", "1,2", "monday", "9" * 30])
def test_other_days_are_refused(typed):
    with pytest.raises(BadInput, match="--days takes"):
        parse(["export", "a.town", f"--days={typed}"], "en")
