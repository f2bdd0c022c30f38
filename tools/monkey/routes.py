"""Ways into the places that chance alone would seldom reach. Each leaves the monkey there, to act at random.

They use the same input as a player. A step whose widget is not on the screen is skipped.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from engine.sim.base.clock import DAY, HOUR, TICKS_PER_SECOND
from engine.sim.levers.inputs import Gift
from engine.sim.person import stress
from engine.sim.talk import spoken_to
from engine.store.log import Search
from game.boards.chronicle import PAGES
from game.running import Request
from game.ui import t
from game.ui.layout import SMALLEST
from game.watch import WatchScreen
from game.watch.hand import ARRIVES, Lever
from game.watch.topbar import BOARDS, MENUS
from tools.monkey import samples
from tools.monkey.driver import Trap
from tools.monkey.monkey import Monkey

_MOST_STEPS = 12
_OPENED = (".toml", ".town", ".csv", ".json")
_MODEL = {"url": "http://model.invalid/v1", "model": "mock", "key": "banana", "max_tokens": "1e9"}


def go_home(monkey: Monkey) -> None:
    """Back to the office, in a window that has room for every button."""
    driver = monkey.driver
    if driver.app.window.size != SMALLEST:
        monkey.inputs.resize(SMALLEST)
    for _ in range(_MOST_STEPS):
        if not driver.host.path and _find(monkey, "new"):
            _found(monkey)
        elif isinstance(driver.app.top, WatchScreen) and _find(monkey, "pause") and not driver.app.ui.typing:
            return
        elif not _click(monkey, t("menus.editor.discard")):
            monkey.inputs.press("escape")


def _find(monkey: Monkey, name: str) -> list[tuple[int, int]]:
    """A name that ends in a dot stands for all that begin with it."""
    fits = (lambda each: each.startswith(name)) if name.endswith(".") else name.__eq__
    return [rect.center for names, rect in monkey.widgets() if any(map(fits, names))]


def _click(monkey: Monkey, *names: str) -> bool:
    for name in names:
        if not (places := _find(monkey, name)):
            return False
        monkey.inputs.click(monkey.chance.choice(places), name)
    return True


def _fill(monkey: Monkey, field: str, text: str) -> None:
    if _click(monkey, field):
        monkey.inputs.type(text, replace=True)


def _open(door: str, monkey: Monkey) -> None:
    _click(monkey, door)


def _meet(monkey: Monkey) -> None:
    monkey.let_time_pass()
    _click(monkey, "roster.", "page.", "page.", "page.")


def _skip(monkey: Monkey) -> None:
    _click(monkey, "skip")
    monkey.inputs.wait(10, 0.1)


def _watch_a_big_moment(monkey: Monkey) -> None:
    """Someone who is at their limit soon supplies one."""
    monkey.let_time_pass()
    screen, host = monkey.driver.app.top, monkey.driver.host
    if not isinstance(screen, WatchScreen) or not screen.parts:
        return
    pace = screen.parts.viewing.pace
    with monkey.inputs.action("wait for an outburst"):
        host.change(big_moments=True)
        stress.add(screen.parts.viewing.sufferer, "personal", 100)
        pace.run(1)
        for _ in range(DAY // 4):
            if pace.staging:
                break
            pace.advance(1 / TICKS_PER_SECOND)
    monkey.inputs.wait(4, 0.3)
    _click(monkey, "moment", "moment")


def _edit_in_a_scene(monkey: Monkey) -> None:
    monkey.let_time_pass(until=lambda: monkey.driver.host.world.scenes)
    _click(monkey, "editor", "person.")


def _hire(monkey: Monkey) -> None:
    _edit_in_a_scene(monkey)
    if _click(monkey, monkey.chance.choice((t("menus.editor.people.hire"), "copy"))):
        _fill(monkey, "answer", monkey.chance.choice(samples.NAMES))
        _click(monkey, t("ui.ok"), "apply", "consent")


def _remove(monkey: Monkey) -> None:
    _edit_in_a_scene(monkey)
    _click(monkey, "remove", "confirm.yes", "apply")


def _change_role(monkey: Monkey) -> None:
    _edit_in_a_scene(monkey)
    _click(monkey, "role")
    monkey.inputs.press("down", monkey.chance.randint(1, 4))
    monkey.inputs.press("enter")
    _click(monkey, "apply")


def _answer_the_quiz(monkey: Monkey) -> None:
    _edit_in_a_scene(monkey)
    _click(monkey, "quiz", "quiz.", "quiz.")


def _edit_a_page(monkey: Monkey) -> None:
    _edit_in_a_scene(monkey)
    monkey.inputs.press(monkey.chance.choice("1234567"))
    for _ in range(_MOST_STEPS):
        monkey.act()
    _click(monkey, "apply")


def _rewrite(monkey: Monkey) -> None:
    _click(monkey, "board", t("boards.project.rewrite"))
    _fill(monkey, monkey.chance.choice(("name", "tasks.0")), monkey.chance.choice(samples.TEXTS))
    _click(monkey, "apply")


def _read_the_season(monkey: Monkey) -> None:
    _click(monkey, "board", "season")


def _wait_for(monkey: Monkey, tick: int) -> None:
    """A lever is not there before its time."""
    session = monkey.driver.host.running.session
    with monkey.inputs.action("wait for tick", tick):
        while session.world.tick < tick:
            session.step()
    monkey.inputs.wait(3, 0.1)


def _pull(lever: Lever, monkey: Monkey) -> None:
    _wait_for(monkey, ARRIVES[lever])
    monkey.let_time_pass(until=lambda: monkey.driver.host.world.present())
    for _ in range(_MOST_STEPS):
        if _click(monkey, f"hand.{lever}") or not _click(monkey, "roster."):
            break
    for choice in ("act.", "wish.", "who.", "whom.", "card.") * (len(monkey.driver.app.screens) > 1):
        _click(monkey, choice)
    _click(monkey, "make")


def _advise(monkey: Monkey) -> None:
    world = monkey.driver.host.world
    for _ in range(DAY // HOUR):
        if _click(monkey, "plea"):
            _click(monkey, "choice.")
            return
        _wait_for(monkey, world.tick + HOUR)


def _take_a_seat(monkey: Monkey) -> None:
    world = monkey.driver.host.world
    _pull("seat", monkey)
    _click(monkey, "seat.talk")
    _click(monkey, "who.")
    _click(monkey, "move.")
    _fill(monkey, "words", "Lunch? {you} «점심»")
    if not _click(monkey, "make"):
        go_home(monkey)
    _click(monkey, "map")
    monkey.let_time_pass(until=lambda: spoken_to.waiting(world))
    _fill(monkey, "seat.words", "No. 싫어요")
    _click(monkey, "answer.")
    if monkey.chance.random() < 0.5:
        _click(monkey, "seat.leave")


def _poke(monkey: Monkey) -> None:
    screen = monkey.driver.app.top
    monkey.inputs.press("0")
    if isinstance(screen, WatchScreen) and screen.parts:
        for thing, rect in screen.parts.viewing.stage.scenery.playthings:
            monkey.inputs.click(screen.parts.floor.things.on_screen(monkey.driver.app.ui, rect).center, thing)


def _catch_up(monkey: Monkey) -> None:
    running = monkey.driver.host.running
    with monkey.inputs.action("send a coffee and sleep on it"):
        for person in running.session.world.present()[:1] if running.session.world.cups else ():
            running.session.do(Gift(person.id))
        running.session.world.tick = running.session.world.day * DAY - 1
        running.session.step()
    _click(monkey, "recap")
    for page in monkey.chance.sample(sorted(PAGES), len(PAGES)):
        _click(monkey, f"chronicle.{page}", "choice.")


def _watch_again(monkey: Monkey) -> None:
    monkey.let_time_pass(until=lambda: monkey.driver.host.running.log(Search(types=("line",), limit=1)))
    _click(monkey, "card.close")
    monkey.inputs.press("f1")
    _click(monkey, "clip.watch")
    monkey.inputs.wait(10, 0.25)
    _click(monkey, "clip.day", "replay.time", "replay.moment")


def _show_a_friend(monkey: Monkey) -> None:
    _watch_again(monkey)
    _click(monkey, "replay.back")
    if _click(monkey, "clip.share", "share.gif"):
        monkey.inputs.wait(20, 0.1)


def _picture_the_season(monkey: Monkey) -> None:
    _click(monkey, "board", "season", "clip.season")


def _export(monkey: Monkey) -> None:
    _click(monkey, "export", "format.", monkey.chance.choice(("export.first", "export.last")))
    monkey.inputs.press(monkey.chance.choice(("up", "down")))
    monkey.inputs.press("enter")
    _click(monkey, "export", "choose")


def _found(monkey: Monkey) -> None:
    _click(monkey, "offices")
    _click(monkey, "new", monkey.chance.choice(("way.startup", "way.sitcom")), "found")


def _found_from_names(monkey: Monkey) -> None:
    _click(monkey, "offices", "new")
    _fill(monkey, "names", "\n".join(monkey.chance.sample(samples.TEXTS, 4)))
    _click(monkey, "found", monkey.chance.choice(("invent.yes", "invent.no")), "consent")


def _found_from_a_list(monkey: Monkey) -> None:
    _click(monkey, "offices", "new")
    _fill(monkey, "names", monkey.chance.choice(samples.PASTED))
    _click(monkey, "workplace")
    monkey.inputs.press("down")
    monkey.inputs.press("enter")
    _click(monkey, "found", "consent")


def _add_a_list(monkey: Monkey) -> None:
    _click(monkey, "editor")
    monkey.inputs.drop(next(path for path in monkey.samples.files() if path.name == "명단.csv"))
    _click(monkey, "understood", "apply", "consent")


def _bring_a_file(monkey: Monkey) -> None:
    _click(monkey, monkey.chance.choice(("offices", "editor")))
    monkey.inputs.drop(monkey.chance.choice([path for path in monkey.samples.files() if path.suffix in _OPENED]))
    monkey.inputs.press("enter")
    _click(monkey, "apply")


def _tidy_up(monkey: Monkey) -> None:
    _click(monkey, "offices", t("menus.offices.duplicate"), t("menus.offices.rename"))
    _fill(monkey, "answer", monkey.chance.choice(samples.TEXTS))
    _click(monkey, t("ui.ok"), "save.", t("menus.delete"), "confirm.yes")


def _restore(monkey: Monkey) -> None:
    _click(monkey, "offices", "restore", "confirm.yes")


def _change_settings(monkey: Monkey) -> None:
    monkey.inputs.resize(monkey.chance.choice(((1280, 720), (1537, 901))))
    _click(monkey, "settings", monkey.chance.choice(("한국어", "English")), monkey.chance.choice(("100%", "150%")))


def _choose_a_model(monkey: Monkey) -> None:
    _click(monkey, "mind")
    if _find(monkey, "url"):
        _click(monkey, "advanced")
    _fill(monkey, "key.typed", _MODEL["key"])
    for button in ("key.use", "sign_in", "sign_in.cancel", "download", "download", "builtin", "download.remove"):
        _click(monkey, button)
        monkey.inputs.wait(2, 0.1)


def _read_a_prompt(monkey: Monkey) -> None:
    """Connects a model, waits for a line of its making, and opens what it was sent."""
    _click(monkey, "mind")
    if not _find(monkey, "url"):
        _click(monkey, "advanced")
    for field, text in _MODEL.items():
        _fill(monkey, field, text)
    _click(monkey, "connect", "close")
    _click(monkey, "card.close")

    def spoke() -> bool:
        lines = monkey.driver.host.running.log(Search(types=("line",), limit=1))
        return any(line["source"] == "model" for _, line in lines)

    for _ in range(_MOST_STEPS):
        monkey.let_time_pass(until=spoke)
        monkey.inputs.press("f1")
        _click(monkey, "feed.latest")
        monkey.inputs.press("w")
        for feed in _find(monkey, "feed") * 4:
            if _click(monkey, "prompt"):
                return
            monkey.inputs.wheel(feed, -4)


def _reach_morning_unasked(monkey: Monkey) -> None:
    """As an office from the first release does, whose player has not said whether people may leave."""
    running = monkey.driver.host.running
    with monkey.inputs.action("sleep until morning"):
        world = running.session.world
        world.office = replace(world.office, turnover=None)
        world.tick = world.day * DAY - 1
        running.session.step()
    monkey.inputs.wait(3, 0.1)


def _stumble(monkey: Monkey) -> None:
    with monkey.inputs.action("plant an error"):
        monkey.driver.app.push(Trap())


def _come_back(monkey: Monkey) -> None:
    """To another office, as the command line would open it."""
    chance = monkey.chance
    with monkey.inputs.action("play", office := chance.choice(samples.OFFICES)):
        monkey.driver.close()
        monkey.driver.open(monkey.samples.request(office, chance.choice(("en", "ko")), chance.randrange(1000)))


def _come_back_to_a_wreck(monkey: Monkey) -> None:
    with monkey.inputs.action("damage the save"):
        if path := monkey.driver.close():
            monkey.driver.wreck(path)
        monkey.driver.open(Request())


ROUTES: tuple[Callable[[Monkey], None], ...] = (
    *(partial(_open, door.name) for door in (*BOARDS, *MENUS)),
    partial(_open, "board"),
    _meet,
    _meet,
    _skip,
    _watch_a_big_moment,
    _reach_morning_unasked,
    _hire,
    _remove,
    _change_role,
    _answer_the_quiz,
    _edit_a_page,
    _rewrite,
    _read_the_season,
    *(partial(_pull, lever) for lever in ARRIVES if lever != "seat"),
    _advise,
    _poke,
    _take_a_seat,
    _catch_up,
    _watch_again,
    _show_a_friend,
    _picture_the_season,
    _export,
    _found,
    _found_from_names,
    _found_from_a_list,
    _add_a_list,
    _bring_a_file,
    _tidy_up,
    _restore,
    _change_settings,
    _choose_a_model,
    _read_a_prompt,
    _stumble,
    _come_back,
    _come_back_to_a_wreck,
)
