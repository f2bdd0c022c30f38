"""A few plain questions that set someone's type and traits, for players who do not think in lists."""

from typing import NamedTuple

from engine.sim.vocab.qualities import Drive, PersonType, Talkativeness, Trait
from game.cast import called, label
from game.menus.editor.draft import Entry, sketch
from game.menus.forms import FOOT, right
from game.ui import ROW, Screen, Ui, t


class Means(NamedTuple):
    traits: tuple[Trait, ...] = ()
    type: PersonType | None = None
    drive: Drive | None = None
    talkativeness: Talkativeness | None = None


# An answer also takes away the traits that the other answers to its question would give.
QUESTIONS: dict[str, dict[str, Means]] = {
    "overtime": {
        "stays": Means(type="worker"),
        "vanishes": Means(type="slacker"),
        "orders": Means(type="socialite"),
        "vents": Means(type="mz_newbie"),
    },
    "quarrel": {
        "stirs": Means(drive="instigate"),
        "soothes": Means(drive="mediate"),
        "jokes": Means(drive="joke"),
        "checks": Means(drive="verify"),
    },
    "secret": {"spreads": Means(("gossip",)), "depends": Means(), "keeps": Means(("discreet",))},
    "criticism": {
        "flares": Means(("hot_tempered",)),
        "frets": Means(("anxious",)),
        "digs_in": Means(("proud",)),
        "shrugs": Means(("calm", "forgiving")),
    },
    "idea": {
        "says_so": Means(("blunt",)),
        "hints": Means(("tactful",)),
        "helps": Means(("kind",)),
        "outdoes": Means(("ambitious",)),
    },
    "dinner": {
        "holds_forth": Means(talkativeness="chatty"),
        "mingles": Means(talkativeness="average"),
        "listens": Means(talkativeness="quiet"),
        "hides": Means(("shy",), talkativeness="very_quiet"),
    },
}


def answered(person: Entry, answers: dict[str, str]) -> Entry:
    """What a skipped question is about stays as it was."""
    for question, answer in answers.items():
        means, asked = (
            QUESTIONS[question][answer],
            {trait for each in QUESTIONS[question].values() for trait in each.traits},
        )
        traits = [*(trait for trait in person["traits"] if trait not in asked), *means.traits]
        person = person | {key: value for key, value in means._asdict().items() if value} | {"traits": traits}
    return person


class Quiz(Screen):
    overlay = True
    holds_time = True

    def __init__(self, person: Entry) -> None:
        self._person = person
        self._answers: dict[str, str] = {}

    def draw(self, ui: Ui) -> None:
        title = t("menus.quiz.title", name=called(sketch(self._person)))
        body, closed = ui.dialog(title, 860, 510, icon="question")
        foot = body.cut_bottom(FOOT, 8)
        ui.write(body, t("menus.quiz.about"), colour="dim", gap=10)
        for question, answers in QUESTIONS.items():
            ui.label(body.cut_top(18, 3), t(f"menus.quiz.{question}.ask"), "bold")
            for answer, cell in zip(answers, body.cut_top(ROW, 10).columns(4, 4), strict=False):
                chosen = self._answers.get(question) == answer
                if ui.button(cell, t(f"menus.quiz.{question}.{answer}"), on=chosen, id=f"quiz.{answer}"):
                    self._answers[question] = answer
                    if chosen:
                        del self._answers[question]
        result = answered(self._person, self._answers)
        words = (label("type", result["type"]), *(label("trait", trait) for trait in result["traits"]))
        talk = [label("talkativeness", result["talkativeness"])] * (result["talkativeness"] != "average")
        ui.paragraph(body, " · ".join((*words, *talk)), colour="accent")
        verb = t("menus.quiz.do")
        place = right(ui, foot, verb, "check")
        if ui.button(place, verb, icon="check", kind="primary", enabled=bool(self._answers), key="enter", id="set"):
            self._person.update(result)
            closed = True
        if closed | ui.button(right(ui, foot, t("ui.cancel")), t("ui.cancel")):
            self.close()
