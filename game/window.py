"""Opens the window on an office, and saves that office however the window is left."""

from collections.abc import Callable

from engine import background
from engine.sim.base.text import BadInput, Text
from game.host import Host
from game.menus.account import understood_page, worth_showing
from game.recovery import Recovery
from game.running import Request
from game.settings import load_settings
from game.sprites import icon
from game.ui import App, strings
from game.ui.display import require_display
from game.ui.placement import Shape
from game.watch import WatchScreen


def play(request: Request, tell: Callable[[Text], None] = lambda notice: None) -> None:
    """`tell` is given what there is still to say once the window has gone."""
    settings = load_settings()
    shape = Shape(settings.window_size, settings.maximised, settings.full_screen)
    app = App(shape=shape)
    app.window.set_icon(icon())
    host = Host(app, settings)
    try:
        require_display()
        with background.loading():
            host.launch(request, lambda: WatchScreen(host))
    except BadInput:
        app.close()
        raise
    if host.path and (understood := host.running.understood) and worth_showing(understood):
        app.push(understood_page(understood))
    app.on_error = recovery = Recovery(host)
    try:
        app.run(then=lambda: host.running.read_ahead(strings.read_all) if host.path else None)
    finally:
        try:
            if (left := app.placement.shape) != shape:
                host.change(window_size=left.size, maximised=left.maximised, full_screen=left.full_screen)
            host.close(save=bool(host.path) and host.running.session.whole)
        finally:
            for notice in host.untold:
                tell(notice)
    if recovery.fatal:
        raise recovery.fatal
