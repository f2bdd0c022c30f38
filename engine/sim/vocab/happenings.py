"""Things that happen, as records that either language can put into words.

Memories, facts and events all hold a `Happening`. In the notes below, `who` did it, to or with
`whom`, concerning `other`; `text` names a task, a project or a topic.
"""

from dataclasses import dataclass

from engine.sim.base.text import Text


@dataclass(frozen=True, slots=True)
class Happening:
    kind: str
    who: str | None = None
    whom: str | None = None
    other: str | None = None
    text: Text = Text()

    @property
    def people(self) -> tuple[str, ...]:
        return tuple(p for p in (self.who, self.whom, self.other) if p)


KINDS_BY_TOPIC: dict[str, dict[str, str]] = {
    "social": {
        "chatted": "who had a chat with whom",
        "talked_hobby": "who told whom all about the hobby `text`",
        "discussed": "who talked with whom about `text`",
        "joked": "who made whom laugh",
        "grumbled": "who had a good moan with whom",
        "praised": "who praised whom",
        "bantered": "who traded friendly jabs with whom",
        "thanked": "who thanked whom",
        "had_coffee": "who took whom on a coffee break",
        "turned_down": "who turned down whom's invitation",
        "dropped_formality": "who agreed with whom to drop the formalities",
        "comforted": "who cheered whom up on a bad day",
        "defended": "who stood up for whom",
        "became_friends": "who came to count whom as a friend",
        "invited": "who invited whom to a get-together",
        "partied": "who had a good time at the get-together with whom",
        "stood_up": "who promised to come to whom's get-together and did not",
        "gathered": "who's get-together took place",
        "flopped": "nobody came to who's get-together",
        "joined": "who joined the team",
        "left": "who left the company",
    },
    "party": {
        "party": "who planned the get-together `text`",
        "birthday": "who planned a birthday party for whom",
        "team_dinner": "who planned a team dinner (delivered to the lounge)",
    },
    "coffee": {
        "got_coffee": "who was sent an iced americano by someone unknown",
        "coffee_from": "who bought whom a coffee (as whom believes)",
        "jealous": "who felt jealous of whom and other",
    },
    "work": {
        "helped": "who helped whom with `text`",
        "refused": "who refused whom's request about `text`",
        "redirected": "who sent whom to other about `text`",
        "chased": "who chased whom about `text`",
        "assigned": "who put whom in charge of `text`",
        "handed_over": "who passed `text` on to whom",
        "progressed": "who finished a stage of `text` and goes on to the next",
        "finished": "who finished `text`",
        "botched": "who made a mess of `text`",
        "overtime": "who announced sudden overtime",
        "skipped_overtime": "who slipped home during overtime",
        "called_meeting": "who called a meeting",
        "backed": "who backed whom's idea in a meeting",
        "good_review": "who gave whom a good performance review",
        "bad_review": "who gave whom a poor performance review",
        "released": "who signed off the project `text`",
        "project_began": "the project `text` began",
        "project_changed": "the plan for the project `text` changed",
        "project_succeeded": "the project `text` succeeded",
        "project_slipped": "the deadline of the project `text` slipped",
        "project_failed": "the project `text` failed",
    },
    "conflict": {
        "dismissed": "who brushed off whom's troubles",
        "mocked": "who made fun of whom",
        "blamed": "who blamed whom over `text`",
        "took_credit": "who took the credit for whom's work on `text`",
        "shot_down": "who shot down whom's idea in a meeting",
        "badmouthed": "who ran whom down in private",
        "betrayed": "who spread whom's secret",
        "quarrelled": "who picked a quarrel with whom",
        "sniped": "who made a cutting remark at whom",
        "apologised": "who apologised to whom",
        "rebuffed": "who rejected whom's apology",
        "mediated": "who urged whom to make peace with other",
        "fell_out": "who fell out with whom",
        "made_up": "who made peace with whom",
        "near_limit": "who came close to breaking point",
        "blew_up": "who blew up at whom",
    },
    "romance": {
        "fell_for": "who fell for whom",
        "moved_on": "who got over whom",
        "flirted": "who flirted with whom",
        "rejected": "who turned down whom's confession of love",
        "started_dating": "who started dating whom",
        "stole_moment": "who stole a sweet moment with whom",
        "tiff": "who had a lovers' tiff with whom",
        "slipped": "who spoke to whom far too fondly in front of others",
        "broke_up": "who broke up with whom",
        "went_public": "who and whom made their relationship public",
    },
    "gossip": {
        "text": "`text` is a whole sentence in the player's own words; who and whom may be absent",
        "whispered": "who was whispering with whom",
        "backbit": "who grumbled to whom about other",
        "confided": "who trusted whom with a secret",
        "leaked": "who told whom other's secret",
        "found_out": "who found out whom's secret",
        "denied": "who denied a rumour to whom's face",
    },
    "secret": {
        "job_offer": "who got an offer from another company",
        "side_job": "who took on a second job",
        "faked_sick": "who faked a sick day to go to a concert",
        "broke_machine": "who broke the coffee machine and kept quiet",
        "hid_mistake": "who covered up a big mistake at work",
        "snack_thief": "who ate the pudding with someone's name on it",
        "writes_novel": "who started a web novel based on this office",
        "lost_savings": "who lost a pile of savings on a stock tip",
        "padded_resume": "who exaggerated on the résumé",
        "slept_here": "who slept in the office for three nights",
    },
    "insight": {
        "trusts": "who realised that whom can be counted on",
        "ally": "who concluded that whom is the truest ally here",
        "wary": "who noticed that whom keeps treating who badly",
        "enemy": "who concluded that whom will never change",
        "fond": "who noticed that days go better with whom around",
        "overworked": "who realised that the job is taking too much",
        "thought": "a model's own insight, held in the memory's `words`",
    },
}
TOPIC_OF = {kind: topic for topic, kinds in KINDS_BY_TOPIC.items() for kind in kinds}
SECRET_KINDS = tuple(KINDS_BY_TOPIC["secret"])

# What `whom` holds against `who`, and what `whom` is grateful to `who` for.
WRONGS = (
    "refused", "chased", "dismissed", "mocked", "blamed", "took_credit", "shot_down", "badmouthed",
    "betrayed", "quarrelled", "sniped", "rebuffed", "blew_up", "bad_review", "stood_up",
)  # fmt: skip
KINDNESSES = ("helped", "comforted", "praised", "defended", "backed", "had_coffee", "good_review")

# Turning points of a life, which those involved do not forget.
MILESTONES = ("started_dating", "rejected", "broke_up", "went_public", "fell_out", "made_up", "betrayed")
