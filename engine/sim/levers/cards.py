"""The player starts an incident. The window deals a small hand of them each day; a script may name any."""

from dataclasses import dataclass
from difflib import get_close_matches
from typing import Annotated, ClassVar, NamedTuple

from engine.sim.base.chance import Dice
from engine.sim.base.text import BadInput, Text
from engine.sim.levers.move import PlayerMove, Words, made_today, refuse
from engine.sim.state.incident import Incident
from engine.sim.state.world import World
from engine.sim.story import casting, storyteller, threads
from engine.sim.vocab.events import About
from engine.sim.vocab.happenings import Happening

HAND = 3
MOST_OPEN = storyteller.MOST + 1  # the storyteller never takes the last place


class Card(NamedTuple):
    incident: Incident
    concerned: str
    question: Happening  # as it would be, if it were played this very tick


@dataclass(frozen=True, slots=True)
class StartIncident(PlayerMove):
    id: Annotated[str, Words("id")]

    do = "incident"
    logs: ClassVar = {"incident": About("feed", "sparkle", over="first", by_player=True)}

    def make(self, world: World) -> None:
        incident = self._named(world)
        refuse(spent(world))
        if any(thread.template == incident.id for thread in world.storyline.threads):
            raise BadInput(
                f"“{incident.id}” is under way already. Wait for it to end, or start another.",
                f"“{incident.id}”: 이미 진행 중이에요. 끝나기를 기다리거나 다른 사건을 골라 주세요.",
            )
        if (cast := casting.find_cast(world, incident)) is None:
            raise BadInput(
                f"“{incident.id}” does not fit this office as things stand. Try it another day, or start another.",
                f"“{incident.id}”: 지금 이 사무실에서는 일어날 수 없어요. 다른 날 해 보거나 다른 사건을 골라 주세요.",
            )
        world.hand.made[self.do] = world.tick
        concerned = cast[incident.cast[0]]
        self.log(world, "incident", Happening("was_dealt", concerned), concerned, template=incident.id)
        casting.note_cast(world, incident, cast)
        threads.begin(world, incident, cast, incident.days, dealt=True)

    def _named(self, world: World) -> Incident:
        playable = {id: each for id, each in world.library.incidents.items() if storyteller.self_starting(each)}
        typed = self.id.strip().casefold().replace(" ", "_").replace("-", "_")
        if found := playable.get(self.id) or playable.get(typed):
            return found
        near = ", ".join(get_close_matches(typed, playable, HAND, 0))
        raise BadInput(
            f"There is no incident “{self.id}” to start here. Give the name of an incident's file, such as: {near}.",
            f"“{self.id}”: 여기서 시작할 수 있는 사건이 아니에요. 사건 파일의 이름을 적어 주세요. 예: {near}.",
        )


def spent(world: World) -> Text | None:
    """Why no card can be played now."""
    if made_today(world, StartIncident.do):
        return Text(
            "You have started an incident today. You can start another tomorrow.",
            "오늘은 이미 사건을 일으켰어요. 내일 다시 할 수 있어요.",
        )
    if len(world.storyline.threads) >= MOST_OPEN:
        return Text(
            "The office has all that it can cope with. Wait until one of its stories ends.",
            "사무실에 벌어진 일이 너무 많아요. 하나가 끝날 때까지 기다려 주세요.",
        )
    return None


def hand(world: World) -> list[Card]:
    """Today's: the least used that would fit, each in another tone if that needs no story that was lately told."""
    dice, used = Dice(world.seed, world.day), world.storyline.used
    deck = [each for each in storyteller.at_hand(world) if each.origin == "incident"]
    deck.sort(key=lambda each: (used.get(each.id, -1), dice.roll("dealt", each.id)))
    rested = {each.id for each in storyteller.rested(world)}
    cards: list[Card] = []
    while deck and len(cards) < HAND:
        tones = {card.incident.tone for card in cards}
        deck.remove(incident := min(deck, key=lambda each: (each.id not in rested, each.tone in tones)))
        if cast := casting.find_cast(world, incident):
            particulars = threads.draw_particulars(world, incident, cast)
            question = threads.happening(incident.question, cast, particulars)
            cards.append(Card(incident, cast[incident.cast[0]], question))
    return cards
