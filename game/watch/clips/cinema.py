"""Opens a replay or a picture of the open office, for whichever screen asks."""

from engine.sim.base import clock
from engine.store.clips import clip_of
from engine.store.log import Record
from engine.store.reel_rows import is_whole
from game.host import Host
from game.maps import Scenery
from game.ui import Screen, language, t
from game.watch.clips.animation import Animation
from game.watch.clips.past import Past
from game.watch.clips.poster import poster
from game.watch.clips.projector import Projector
from game.watch.clips.replay import Replay
from game.watch.clips.showing import Showing
from game.watch.clips.storyboard import Storyboard
from game.watch.clips.strip import strip
from game.watch.moments.spotting import staging_of


class Cinema:
    def __init__(self, host: Host, scenery: Scenery) -> None:
        self._host, self._scenery = host, scenery

    def watch(self, record: Record) -> None:
        board = self._board(record)
        if not board.ticks:
            self._host.app.ui.toast(t("clips.unrecorded.scene"), "warn")
            return
        entries = [
            entry for entry in board.past.entries if entry in board.clip.lines or entry.record in board.clip.events
        ]
        showing = Showing(board.past, board.ticks, entries, [board] if self._host.settings.big_moments else [])
        whole_day = self.watch_from if is_whole(board.past.day, self._host.world.day) else None
        self._push(Replay(self._host, Projector(board.past, self._scenery), showing, board, self._share, whole_day))

    def watch_from(self, tick: int) -> None:
        past = self._past(clock.day_of(tick))
        if not (reels := past.footage.reels):
            self._host.app.ui.toast(t("clips.unrecorded.day"), "warn")
            return
        ticks = range(reels[0].start, max(reels[0].start + 1, min(reels[-1].stop, past.day * clock.DAY)))
        entries = [entry for entry in past.entries if entry.record["tick"] in ticks]
        staged = (r for _, r in entries if self._host.settings.big_moments and staging_of(r))
        showing = Showing(past, ticks, entries, [Storyboard(past, clip_of(past.entries, event)) for event in staged])
        showing.seek(tick)
        self._push(Replay(self._host, Projector(past, self._scenery), showing, None, self._share))

    def share(self, record: Record) -> None:
        self._share(self._board(record))

    def share_season(self, season: int) -> None:
        from game.watch.clips.share import ShareDialog  # Pillow is not needed until now.

        picture = poster(self._host.world, self._host.running.log, season)
        self._push(ShareDialog(picture, self._named(f"season {season}")))

    def _share(self, board: Storyboard) -> None:
        from game.watch.clips.share import ShareDialog

        name, remark = self._named(f"day {board.past.day} {board.clip.opening['time']}"), t("clips.unrecorded.strip")
        moving = Animation(board, self._scenery)
        self._push(ShareDialog(strip(board, self._scenery), name, moving, "" if board.ticks else remark))

    def _named(self, what: str) -> str:
        return f"{self._host.world.office.name(language())[:30]} {what}"

    def _push(self, screen: Screen) -> None:
        self._host.app.sounds.play("click")
        self._host.app.push(screen)

    def _past(self, day: int) -> Past:
        running = self._host.running
        return Past(running.session.world, running.log, running.footage(day), day)

    def _board(self, record: Record) -> Storyboard:
        past = self._past(record["day"])
        return Storyboard(past, clip_of(past.entries, record))
