"""Every kind of thing that can happen, and so of memory and of fact. Each also needs its words in stories.toml."""

import re
from dataclasses import KW_ONLY, dataclass
from functools import cached_property
from typing import Annotated, Literal

from engine.sim.vocab.ids import Id, declared
from engine.sim.vocab.pictures import Face, Icon, Staging

Topic = Literal["social", "party", "coffee", "work", "conflict", "romance", "gossip", "secret", "insight"]


@dataclass(frozen=True)
class About:
    topic: Topic
    meaning: str  # `who` did it, to or with `whom`, concerning `other`; `text` names a task, a project or a topic
    _: KW_ONLY
    worth: int = 0  # up to 10: how much an event of this kind is worth telling
    face: Face | None = None  # on those in it, if not the usual one for its topic
    icon: Icon | None = None  # if not that of the event that reports it
    wrong: bool = False  # `whom` holds it against `who`
    misconduct: bool = False  # dishonest in `who`, and so never made up in an office with `invent` off
    kindness: bool = False  # `whom` is grateful to `who` for it
    humdrum: bool = False  # its story suits the log, but nobody would put it so: it needs lines of its own
    milestone: bool = False  # a turning point of a life, which those involved do not forget
    staged: Staging | None = None  # the window makes a big moment of it

    @cached_property
    def parts(self) -> frozenset[str]:
        """The fields of a `Happening` that its meaning names."""
        return frozenset(re.findall(r"\b(?:who|whom|other|text)\b", self.meaning))


Kind = Annotated[
    Annotated[Literal["chatted"], About("social", "who had a chat with whom", humdrum=True)]
    | Annotated[Literal["talked_hobby"], About("social", "who told whom all about the hobby `text`", humdrum=True)]
    | Annotated[Literal["discussed"], About("social", "who talked with whom about `text`", humdrum=True)]
    | Annotated[Literal["joked"], About("social", "who made whom laugh", humdrum=True)]
    | Annotated[Literal["grumbled"], About("social", "who had a good moan with whom", humdrum=True)]
    | Annotated[Literal["praised"], About("social", "who praised whom", kindness=True, humdrum=True)]
    | Annotated[Literal["bantered"], About("social", "who traded friendly jabs with whom", humdrum=True)]
    | Annotated[Literal["thanked"], About("social", "who thanked whom", humdrum=True)]
    | Annotated[Literal["had_coffee"], About("social", "who took whom on a coffee break", kindness=True, humdrum=True)]
    | Annotated[Literal["turned_down"], About("social", "who turned down whom's invitation", humdrum=True)]
    | Annotated[Literal["dropped_formality"],
                About("social", "who agreed with whom to drop the formalities", humdrum=True)]
    | Annotated[Literal["comforted"], About("social", "who cheered whom up on a bad day", kindness=True, humdrum=True)]
    | Annotated[Literal["defended"], About("social", "who stood up for whom", kindness=True)]
    | Annotated[Literal["became_friends"], About("social", "who came to count whom as a friend", worth=3, humdrum=True)]
    | Annotated[Literal["invited"], About("social", "who invited whom to a get-together", humdrum=True)]
    | Annotated[Literal["partied"], About("social", "who had a good time at the get-together with whom", humdrum=True)]
    | Annotated[Literal["stood_up"],
                About("social", "who never came to whom's get-together", worth=4, face="sad", wrong=True)]
    | Annotated[Literal["gathered"], About("social", "who's get-together took place", worth=5)]
    | Annotated[Literal["flopped"], About("social", "nobody came to who's get-together", worth=6, face="sad")]
    | Annotated[Literal["joined"], About("social", "who joined the team", worth=6)]
    | Annotated[Literal["promoted"], About("social", "who was promoted", worth=7)]
    | Annotated[Literal["left"], About("social", "who left the company", worth=7, staged="farewell")]
    | Annotated[Literal["gave_notice"],
                About("social", "who handed whom their notice", worth=8, face="sad", staged="notice")]
    | Annotated[Literal["stepped_out"], About("social", "who slipped out during working hours", worth=4)]
    | Annotated[Literal["promised"], About("social", "who promised whom `text`", worth=3)]
    | Annotated[Literal["kept_promise"], About("social", "who kept the promise `text` to whom", worth=4, kindness=True)]
    | Annotated[Literal["broke_promise"],
                About("social", "who broke the promise `text` to whom", worth=5, face="sad", icon="storm", wrong=True)]
    | Annotated[Literal["tale"], About("social", "a turn in a thread, which `told` words", worth=6, face="neutral")]
    | Annotated[Literal["tale_kindness"], About("social", "who did whom a good turn", worth=6, kindness=True)]
    | Annotated[Literal["tale_wrong"], About("conflict", "who did whom a bad turn", worth=6, wrong=True)]
    | Annotated[Literal["came_to_nothing"], About("social", "a matter that concerned who came to nothing")]
    | Annotated[Literal["marked"], About("social", "who was left with the mark `text`", worth=2)]
    | Annotated[Literal["won_ambition"], About("social", "who won an ambition", worth=5, face="happy")]
    | Annotated[Literal["lost_ambition"], About("social", "who gave up an ambition", worth=5, face="sad")]
    | Annotated[Literal["old_friends"], About("social", "who turned out to be whom's old friend", milestone=True)]
    | Annotated[Literal["old_rivals"], About("social", "who turned out to be whom's old rival", milestone=True)]
    | Annotated[Literal["question"], About("social", "`told` asks it", worth=4, face="neutral", icon="question")]
    | Annotated[Literal["was_nudged"],
                About("social", "who took or shook off an urge about whom, which `told` words", face="neutral")]
    | Annotated[Literal["was_torn"], About("social", "who could not make up their mind", face="neutral")]
    | Annotated[Literal["was_advised"], About("social", "who heard a small inner voice")]
    | Annotated[Literal["decided_alone"], About("social", "who made a decision unadvised", face="neutral")]
    | Annotated[Literal["took_advice"], About("social", "who did as an inner voice said", worth=3)]
    | Annotated[Literal["went_own_way"],
                About("social", "who did not do as an inner voice said", worth=3, face="neutral")]
    | Annotated[Literal["advice_paid_off"],
                About("social", "who followed a hunch, and it went well", worth=3, humdrum=True)]
    | Annotated[Literal["advice_backfired"],
                About("social", "who followed a hunch, and it went badly", face="sad", humdrum=True)]
    | Annotated[Literal["knew_better"], About("social", "who ignored a hunch, and it went well", humdrum=True)]
    | Annotated[Literal["should_have_listened"],
                About("social", "who ignored a hunch, and rued it", face="sad", humdrum=True)]
    | Annotated[Literal["was_dealt"], About("social", "who was about to have something happen", face="neutral")]
    | Annotated[Literal["wished"], About("social", "the player made the wish that `told` words", face="neutral")]
    | Annotated[Literal["wish_granted"], About("social", "that wish came true", worth=9, icon="sparkle")]
    | Annotated[Literal["wish_denied"], About("social", "that wish did not", worth=8, face="sad", icon="sweat")]
    | Annotated[Literal["swapped_desks"], About("social", "who was made to swap desks with whom", worth=3)]
    | Annotated[Literal["petted_cat"], About("social", "who answered the call of the office cat", worth=1)]
    | Annotated[Literal["fussed_over_cat"], About("social", "who made a fuss of the cat with whom", humdrum=True)]
    | Annotated[Literal["played_arcade"], About("social", "who took a free game on the arcade", worth=1)]
    | Annotated[Literal["took_stray_cup"],
                About("social", "who drank a cup that the machine made by itself", worth=1)]
    | Annotated[Literal["left_early"], About("work", "who went home in the middle of the day", worth=3)]
    | Annotated[Literal["refused_overtime"], About("work", "who told whom of working late no more", worth=6)]
    | Annotated[Literal["ended_overtime"],
                About("work", "who called off overtime for two weeks", worth=8, face="happy")]
    | Annotated[Literal["party"], About("party", "who planned the get-together `text`")]
    | Annotated[Literal["birthday"], About("party", "who planned a birthday party for whom")]
    | Annotated[Literal["team_dinner"], About("party", "who planned a team dinner (delivered to the lounge)")]
    | Annotated[Literal["got_coffee"], About("coffee", "who was sent an iced americano by someone unknown", worth=2)]
    | Annotated[Literal["guessed_sender"], About("coffee", "who took a mystery coffee to be from whom", worth=1)]
    | Annotated[Literal["coffee_from"], About("coffee", "who bought whom a coffee (as whom believes)", worth=2)]
    | Annotated[Literal["jealous"], About("coffee", "who felt jealous of whom and other", worth=3, face="angry")]
    | Annotated[Literal["helped"], About("work", "who helped whom with `text`", worth=1, kindness=True)]
    | Annotated[Literal["refused"], About("work", "who refused whom's request about `text`", worth=2, wrong=True)]
    | Annotated[Literal["redirected"], About("work", "who sent whom to other about `text`")]
    | Annotated[Literal["chased"], About("work", "who chased whom about `text`", wrong=True)]
    | Annotated[Literal["assigned"], About("work", "who put whom in charge of `text`")]
    | Annotated[Literal["handed_over"], About("work", "who passed `text` on to whom")]
    | Annotated[Literal["progressed"], About("work", "who finished a stage of `text` and goes on to the next")]
    | Annotated[Literal["finished"], About("work", "who finished `text`", worth=1)]
    | Annotated[Literal["botched"], About("work", "who made a mess of `text`", worth=3)]
    | Annotated[Literal["overtime"], About("work", "who announced sudden overtime", worth=5, face="tired")]
    | Annotated[Literal["skipped_overtime"], About("work", "who slipped home during overtime", worth=3)]
    | Annotated[Literal["called_meeting"], About("work", "who called a meeting")]
    | Annotated[Literal["backed"], About("work", "who backed whom's idea in a meeting", kindness=True)]
    | Annotated[Literal["good_review"],
                About("work", "who gave whom a good performance review", kindness=True, humdrum=True)]
    | Annotated[Literal["bad_review"], About("work", "who gave whom a poor performance review", wrong=True)]
    | Annotated[Literal["released"], About("work", "who signed off the project `text`")]
    | Annotated[Literal["project_began"], About("work", "the project `text` began")]
    | Annotated[Literal["project_changed"], About("work", "the plan for the project `text` changed")]
    | Annotated[Literal["project_succeeded"],
                About("work", "the project `text` succeeded", worth=8, face="happy", staged="launch")]
    | Annotated[Literal["project_slipped"], About("work", "the deadline of the project `text` slipped", worth=7)]
    | Annotated[Literal["project_failed"], About("work", "the project `text` failed", worth=8)]
    | Annotated[Literal["awarded"], About("work", "who won the award `text`", worth=6, face="happy", staged="award")]
    | Annotated[Literal["warned_of_cuts"], About("work", "who warned that money is running out", worth=8, face="sad")]
    | Annotated[Literal["laid_off"], About("work", "who was chosen for the job cuts", worth=9, face="sad")]
    | Annotated[Literal["thrived"],
                About("work", "the company had a good season", worth=10, icon="sparkle", staged="finale")]
    | Annotated[Literal["held_on"], About("work", "the company got through the season", worth=9, staged="finale")]
    | Annotated[Literal["shrank"], About("work", "the company cut jobs", worth=10, icon="storm", staged="grim_finale")]
    | Annotated[Literal["cut_pay"],
                About("work", "the company cut everyone's pay", worth=10, icon="storm", staged="grim_finale")]
    | Annotated[Literal["was_bought"], About("work", "the company was bought by `text`", worth=10, staged="finale")]
    | Annotated[Literal["closed_down"],
                About("work", "the company closed", worth=10, icon="broken_heart", staged="grim_finale")]
    | Annotated[Literal["started_again"], About("work", "who founded the company `text`", worth=9, face="happy")]
    | Annotated[Literal["dismissed"], About("conflict", "who brushed off whom's troubles", wrong=True, humdrum=True)]
    | Annotated[Literal["mocked"], About("conflict", "who made fun of whom", wrong=True)]
    | Annotated[Literal["blamed"], About("conflict", "who blamed whom over `text`", wrong=True)]
    | Annotated[Literal["took_credit"],
                About("conflict", "who took the credit for whom's work on `text`", wrong=True, misconduct=True)]
    | Annotated[Literal["shot_down"], About("conflict", "who shot down whom's idea in a meeting", wrong=True)]
    | Annotated[Literal["badmouthed"], About("conflict", "who ran whom down in private", wrong=True)]
    | Annotated[Literal["betrayed"], About("conflict", "who spread whom's secret", worth=8, wrong=True, milestone=True)]
    | Annotated[Literal["quarrelled"], About("conflict", "who picked a quarrel with whom", worth=6, wrong=True)]
    | Annotated[Literal["sniped"], About("conflict", "who made a cutting remark at whom", wrong=True)]
    | Annotated[Literal["apologised"], About("conflict", "who apologised to whom", worth=4, face="sad")]
    | Annotated[Literal["rebuffed"], About("conflict", "who rejected whom's apology", worth=5, wrong=True)]
    | Annotated[Literal["mediated"], About("conflict", "who urged whom to make peace with other")]
    | Annotated[Literal["fell_out"], About("conflict", "who fell out with whom", worth=8, milestone=True)]
    | Annotated[Literal["made_up"],
                About("conflict", "who made peace with whom", worth=8, face="happy", milestone=True)]
    | Annotated[Literal["near_limit"], About("conflict", "who came close to breaking point", worth=3, face="tired")]
    | Annotated[Literal["blew_up"], About("conflict", "who blew up at whom", worth=9, wrong=True, staged="outburst")]
    | Annotated[Literal["fell_for"], About("romance", "who fell for whom", worth=6)]
    | Annotated[Literal["moved_on"], About("romance", "who got over whom", worth=3)]
    | Annotated[Literal["flirted"], About("romance", "who flirted with whom", humdrum=True)]
    | Annotated[Literal["rejected"],
                About("romance", "who turned down whom's confession of love",
                      worth=9, face="sad", icon="broken_heart", milestone=True, staged="rejection")]
    | Annotated[Literal["started_dating"],
                About("romance", "who started dating whom", worth=10, milestone=True, staged="romance")]
    | Annotated[Literal["stole_moment"], About("romance", "who stole a sweet moment with whom", humdrum=True)]
    | Annotated[Literal["tiff"], About("romance", "who had a lovers' tiff with whom")]
    | Annotated[Literal["slipped"], About("romance", "who spoke to whom far too fondly in front of others")]
    | Annotated[Literal["broke_up"],
                About("romance", "who broke up with whom", worth=10, face="sad", milestone=True, staged="breakup")]
    | Annotated[Literal["went_public"],
                About("romance", "who and whom made their relationship public", worth=8, milestone=True)]
    | Annotated[Literal["text"],
                About("gossip", "`text` is a whole sentence in the player's own words")]
    | Annotated[Literal["whispered"], About("gossip", "who was whispering with whom")]
    | Annotated[Literal["backbit"], About("gossip", "who grumbled to whom about other", humdrum=True)]
    | Annotated[Literal["confided"], About("gossip", "who trusted whom with a secret", humdrum=True)]
    | Annotated[Literal["leaked"], About("gossip", "who told whom other's secret", worth=6)]
    | Annotated[Literal["found_out"], About("gossip", "who found out whom's secret", worth=8)]
    | Annotated[Literal["denied"], About("gossip", "who denied a rumour to whom's face")]
    | Annotated[Literal["alleged"], About("gossip", "who did what a lie says, which `told` puts into words")]
    | Annotated[Literal["invented"], About("gossip", "who made up the story `text` about whom", worth=7)]
    | Annotated[Literal["claimed"], About("gossip", "who came out with the news `text`", worth=5)]
    | Annotated[Literal["lied"], About("gossip", "who made up the story `text`", worth=7)]
    | Annotated[Literal["slandered"], About("gossip", "who spread the false story `text` about whom", wrong=True)]
    | Annotated[Literal["proved_true"], About("gossip", "the rumour `text` proved true", worth=6)]
    | Annotated[Literal["proved_false"], About("gossip", "the rumour `text` proved false", worth=6)]
    | Annotated[Literal["tipped_off"], About("gossip", "who warned whom of a rumour", kindness=True)]
    | Annotated[Literal["reported"], About("gossip", "who took a rumour about other to whom")]
    | Annotated[Literal["job_hunted"], About("gossip", "who told whom of looking for another job")]
    | Annotated[Literal["flattered"], About("social", "who buttered whom up")]
    | Annotated[Literal["daydreamed"], About("social", "who made plans with whom on the strength of a rumour")]
    | Annotated[Literal["job_offer"], About("secret", "who got an offer from another company")]
    | Annotated[Literal["side_job"], About("secret", "who took on a second job")]
    | Annotated[Literal["faked_sick"], About("secret", "who faked a sick day to go to a concert")]
    | Annotated[Literal["broke_machine"], About("secret", "who broke the coffee machine and kept quiet")]
    | Annotated[Literal["hid_mistake"], About("secret", "who covered up a big mistake at work")]
    | Annotated[Literal["snack_thief"], About("secret", "who ate the pudding with someone's name on it")]
    | Annotated[Literal["writes_novel"], About("secret", "who started a web novel based on this office")]
    | Annotated[Literal["lost_savings"], About("secret", "who lost a pile of savings on a stock tip")]
    | Annotated[Literal["padded_resume"], About("secret", "who exaggerated on the résumé")]
    | Annotated[Literal["slept_here"], About("secret", "who slept in the office for three nights")]
    | Annotated[Literal["trusts"], About("insight", "who realised that whom can be counted on")]
    | Annotated[Literal["ally"], About("insight", "who concluded that whom is the truest ally here")]
    | Annotated[Literal["wary"], About("insight", "who noticed that whom keeps treating who badly")]
    | Annotated[Literal["enemy"], About("insight", "who concluded that whom will never change")]
    | Annotated[Literal["fond"], About("insight", "who noticed that days go better with whom around")]
    | Annotated[Literal["overworked"], About("insight", "who realised that the job is taking too much")]
    | Annotated[Literal["thought"], About("insight", "a model's own insight, held in the memory's `words`")],
    Id("kind"),
]  # fmt: skip

KINDS: dict[Kind, About] = declared(Kind)
TOPIC_OF = {kind: about.topic for kind, about in KINDS.items()}
SECRET_KINDS = tuple(kind for kind, about in KINDS.items() if about.topic == "secret")
WRONGS = tuple(kind for kind, about in KINDS.items() if about.wrong)
KINDNESSES = tuple(kind for kind, about in KINDS.items() if about.kindness)
