import pytest

from game.ui import ROW, Box, Screen


class Feed(Screen):
    def __init__(self):
        self.lines = list(range(10_000))
        self.opened = set()
        self.measured = 0
        self.shown = {}

    def height(self, line, width):
        self.measured += 1
        return 20 + line % 3 * 10 + 60 * (line in self.opened)

    def draw(self, ui):
        self.measured, self.shown = 0, {}
        view = Box(0, 100, 300, 400)
        for line, box in ui.rows(view, "feed", self.lines, self.height, key=lambda n: n, stick=True):
            self.shown[line] = box.y
            if ui.item(box, f"line {line}"):
                self.opened ^= {line}


@pytest.fixture
def feed():
    return Feed()


def test_a_long_feed_follows_new_lines_and_measures_only_what_shows(drive, feed):
    player = drive(feed)
    feed.lines.append(10_000)
    player.frames()
    assert player.find("line 10000").bottom == 500
    assert feed.measured < 20


def test_a_reader_keeps_their_place_while_lines_arrive_at_both_ends(drive, feed):
    player = drive(feed)
    player.scroll("feed", -10)
    place = feed.shown
    feed.lines = [-2, -1, *feed.lines, 10_000]
    player.frames()
    assert feed.shown == place
    player.click("Latest")
    assert 10_000 in feed.shown


def test_an_opened_line_stays_under_the_mouse(drive, feed):
    player = drive(feed)
    top = feed.shown[9995]
    player.click("line 9995")
    assert feed.opened == {9995} and feed.shown[9995] == top


def test_the_scrollbar_drags_to_the_middle_and_the_top(drive, feed):
    player = drive(feed)
    bar = player.find("feed.bar")
    player.drag((bar.centerx, bar.bottom - 10), bar.center)
    assert 4900 < min(feed.shown) < 5100
    player.drag(bar.center, (bar.centerx, 0))
    assert feed.shown[0] == 100


def test_a_hidden_button_cannot_be_clicked_until_it_scrolls_into_view(drive):
    class Page(Screen):
        saved = False

        def draw(self, ui):
            with ui.scroll(Box(0, 0, 200, 100), "page") as column:
                column.cut_top(300)
                self.saved |= ui.button(column.cut_top(ROW), "Save")

    page = Page()
    player = drive(page)
    player.click_at(50, 310)
    assert not page.saved
    player.press("tab")
    player.click("Save")
    assert page.saved


def test_a_still_is_drawn_again_only_when_it_changes_or_is_pointed_at(drive):
    class Line(Screen):
        words, drawn = "Tests pass!", 0

        def paint(self, box):
            self.drawn += 1
            self.app.ui.label(self.app.ui.card(box), self.words)

        def draw(self, ui):
            ui.still(Box(10, 10, 200, 40), self.words, self.paint)

    line = Line()
    player = drive(line)
    player.frames(5)
    assert (line.drawn, player.texts()) == (1, ["Tests pass!"])
    line.words = "Tests fail."
    player.frames(5)
    assert (line.drawn, player.texts()) == (2, ["Tests fail."])
    player.hover("Tests fail.")
    assert line.drawn > 2
