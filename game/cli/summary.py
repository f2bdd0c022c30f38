"""What `simulate` prints: the story of the run, where it leaves everyone, and what it cost."""

from collections import Counter, deque
from collections.abc import Iterable

from engine.chronicle.export.story import is_notable
from engine.llm import ModelMind
from engine.sim.base import clock
from engine.sim.base.text import Text
from engine.store.log import Record
from game.cli.console import Console
from game.cli.show import overview
from game.running import Running

MAX_MOMENTS = 120  # the latest; an export has them all


class Summary:
    def __init__(self, running: Running, console: Console) -> None:
        self._console = console
        self._world = running.session.world
        self._start = self.now()
        self._moments: deque[Record] = deque(maxlen=MAX_MOMENTS)
        self._counts: Counter[str] = Counter()
        self._failures: Counter[str] = Counter()
        mind = running.session.mind
        self._mind = mind if isinstance(mind, ModelMind) else None

    def now(self) -> str:
        day, time = self._world.day, clock.hhmm(self._world.minute)
        return self._console.pick(f"day {day} {time}", f"{day}일차 {time}")

    def add(self, records: Iterable[Record]) -> list[Text]:
        """Counts the records in, and returns a warning for each scripted move that was refused."""
        warnings = []
        for record in records:
            if record["type"] == "line":
                self._counts.update(("lines", record["channel"], record["source"]))
            elif record["type"] == "call" and record["outcome"] != "ok":
                self._failures[record["outcome"]] += 1
            elif record.get("kind") == "move_refused":
                day, time, why = record["day"], record["time"], record["text"]
                warnings.append(
                    Text(
                        f"The scripted move on day {day} at {time} was refused. {why}",
                        f"{day}일차 {time}의 스크립트 행동을 실행하지 못했습니다. {why}",
                    )
                )
            elif is_notable(record):
                self._counts["moments"] += 1
                self._moments.append(record)
        return warnings

    def model_trouble(self) -> Text | None:
        status = self._mind.status() if self._mind else None
        return status.text if status and (not status.working or status.cause in ("other_language", "guided")) else None

    def show(self) -> None:
        world, console, counts = self._world, self._console, self._counts
        seed = console.pick("seed", "시드")
        console.show(f"{world.office.name(console.lang)}: {self._start} → {self.now()} ({seed} {world.seed})")
        if left_out := counts["moments"] - len(self._moments):
            en, ko = (
                f"{left_out} earlier moments are in the export.",
                f"앞선 사건 {left_out}개는 내보내기에 있습니다.",
            )
            console.show("", console.pick(en, ko))
        day = None
        for moment in self._moments:
            if moment["day"] != day:
                day = moment["day"]
                console.show("", console.pick(f"Day {day}", f"{day}일차"))
            console.show(f"  {moment['time']}  {moment['text']}")
        console.show("", *overview(world, console), "", self._talk(), self._cost())
        if self._failures:
            total = self._failures.total()
            causes = ", ".join(f"{cause} {count}" for cause, count in self._failures.most_common())
            console.warn(
                Text(
                    f"Model calls that failed: {total} ({causes}). The rule mind stood in where needed.",
                    f"실패한 모델 호출: {total}번({causes}). 필요한 곳은 규칙 엔진이 대신했습니다.",
                )
            )

    def _talk(self) -> str:
        lines, say, whisper, chat, thought = (self._counts[k] for k in ("lines", "say", "whisper", "chat", "thought"))
        return self._console.pick(
            f"Lines: {lines} ({say} aloud, {whisper} whispered, {chat} in the messenger, {thought} thought).",
            f"대사: {lines}줄(대화 {say}, 귓속말 {whisper}, 메신저 {chat}, 속마음 {thought}).",
        )

    def _cost(self) -> str:
        pick = self._console.pick
        if not self._mind:
            return pick(
                "Cost: $0. The rule mind ran, with no model calls.",
                "비용: $0. 모델 호출 없이 규칙 엔진으로 진행했습니다.",
            )
        meter, written = self._mind.meter(), self._counts["model"]
        price = pick("no known price", "가격 정보 없음") if meter.usd is None else f"${meter.usd:.4f}"
        about = pick("about ", "약 ") if meter.estimated else ""
        sent, received = meter.input_tokens, meter.output_tokens
        return pick(
            f"Cost: {price}; {meter.calls} calls, {about}{sent:,} tokens in and {received:,} out. "
            f"The model wrote {written} of the lines.",
            f"비용: {price}. 호출 {meter.calls}번, {about}입력 {sent:,}토큰, 출력 {received:,}토큰. "
            f"모델이 쓴 대사는 {written}줄입니다.",
        )
