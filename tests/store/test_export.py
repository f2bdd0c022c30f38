"""Exports hold the whole story, and names and lines stay text in them."""

import json
from html.parser import HTMLParser

import pytest

from engine.sim.base import clock
from engine.sim.base.text import BadInput
from engine.sim.levers.inputs import Plant
from engine.store.log import Search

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
    office.write_text(f"company = {json.dumps(MARKUP)}\n{people}", encoding="utf-8")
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
