"""A running office: steps the world, routes questions to a mind, and writes the log."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

from engine.minds.mind import Mind, Prompt
from engine.office.fitting import fitted
from engine.office.library import shipped_library
from engine.office.script_people import as_of_now
from engine.session.authoring import Authoring, as_read
from engine.session.records import Record, call_record, record, uncaused
from engine.session.routing import Routing
from engine.sim import rules
from engine.sim.base.text import BadInput, Lang
from engine.sim.levers.inputs import PlayerMove, TimedMove
from engine.sim.state.incident import Library
from engine.sim.state.world import World


class Session:
    """`world` comes from `engine.sim.story.founding.found` or from a save.

    With `wait`, each tick waits for the model's replies; without it nothing ever blocks. `library` holds the
    incidents, by default those that come with the game. `after_tick` may look at the world, but not change it.
    """

    def __init__(
        self,
        world: World,
        lang: Lang,
        mind: Mind | None = None,
        script: Iterable[TimedMove] = (),
        wait: bool = False,
        *,
        library: Library | None = None,
        after_tick: Callable[[World], None] | None = None,
    ) -> None:
        self.world = world
        world.library = fitted(library or shipped_library(), world.workplace)
        self._lang = lang
        self.whole = True  # False once an error has cut a tick or a move short. Such a world must not be saved.
        self._wait = wait
        self._after_tick = after_tick
        self._script = sorted((m for m in script if m.tick >= world.tick), key=lambda m: m.tick)
        self._records: list[Record] = []
        self._routing = Routing(world, self._log)
        self._routing.mind = mind
        self._authoring = Authoring(world, lambda call: self._log(call_record(call, world.tick)))
        rules.ask_again(world)

    @property
    def lang(self) -> Lang:
        """Setting it also rewords the phrasebook's lines that are still to be spoken."""
        return self._lang

    @lang.setter
    def lang(self, lang: Lang) -> None:
        if lang != self._lang:
            self._lang = lang
            with self._changing():
                self._routing.reword(lang)

    @property
    def mind(self) -> Mind | None:
        return self._routing.mind

    @property
    def vectors(self) -> dict[str, bytes]:
        """Cached embeddings, least recently used first. A save's are restored with `update`."""
        return self._routing.vectors

    def use_mind(self, mind: Mind | None) -> None:
        """Change to another model, or to none. The old one is closed."""
        with self._changing():
            self._routing.abandon(self.lang)
            if self._routing.mind:
                self._routing.mind.close()
            self._routing.mind = mind

    def step(self) -> None:
        """Run one tick."""
        with self._changing():
            while self._script and self._script[0].tick <= self.world.tick:
                self._play_scripted(self._script.pop(0).move)
            self._authoring.run(self.mind, self.lang, self._wait)
            self.world.model_leads = getattr(self.mind, "leads", False)
            rules.tick(self.world)
            self._settle(stepping=True)
            if self._after_tick:
                self._after_tick(self.world)
            self.world.tick += 1

    def do(self, move: PlayerMove) -> None:
        """Make a player's move now, paused or not. If it cannot be made: BadInput, and no change."""
        with self._changing():
            with self.world.following(()):
                as_read(self.world, move).make(self.world)
            self._routing.follow_move(self.lang)
            self._settle(stepping=False)

    def take_records(self) -> list[Record]:
        """The log records since the last call."""
        records, self._records = self._records, []
        return records

    def take_prompts(self) -> dict[int, Prompt]:
        """The prompts of the scenes that a model has voiced since the last call, by scene."""
        prompts, self._routing.prompts = self._routing.prompts, {}
        return prompts

    def close(self) -> None:
        if self.mind:
            self.mind.close()

    @contextmanager
    def _changing(self) -> Iterator[None]:
        try:
            yield
        except BadInput:
            raise  # A refusal comes before any change.
        except BaseException:
            self.whole = False
            raise

    def _play_scripted(self, move: PlayerMove) -> None:
        try:
            self.do(as_of_now(move, self.world))
        except BadInput as refusal:
            fields = {"kind": "move_refused", "people": [], "text": refusal.message(self.lang)}
            self._log(uncaused(self.world) | fields)

    def _log(self, entry: Record) -> None:
        self._records.append(entry)

    def _settle(self, stepping: bool) -> None:
        world = self.world
        self._routing.route(self.lang, self._wait, stepping)
        rules.play_reflexes(world)
        if world.reports:
            roster = world.roster()
            self._records.extend(record(report, roster, self.lang) for report in world.reports)
            world.reports.clear()
