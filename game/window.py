"""Opens the window on an office, and saves that office however the window is left."""

from engine.sim.base.text import BadInput
from game.host import Host
from game.running import Request
from game.sprites import icon
from game.ui import App
from game.watch import WatchScreen


def play(request: Request) -> None:
    app = App()
    app.window.set_icon(icon())
    host = Host(app)
    try:
        host.launch(request, lambda: WatchScreen(host))
    except BadInput:
        app.close()
        raise
    try:
        app.run()
    except BaseException:
        # A tick may have been cut short, so the last whole state stays in the save.
        host.close(save=False)
        raise
    host.close()
