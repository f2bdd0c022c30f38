"""Lays out a scene's beats. Before every line each person bids, and the highest total speaks.

Nothing is applied here: a beat takes effect only when it is played.
"""

from dataclasses import dataclass, replace

from engine.sim.acts import ACTS
from engine.sim.acts.act import Outcome
from engine.sim.acts.pair import Pair, weightiest
from engine.sim.base.clock import HOUR, LONG_AGO
from engine.sim.base.text import Text
from engine.sim.company import work
from engine.sim.person import plans
from engine.sim.person.particulars import with_subject
from engine.sim.person.remembering import recollect
from engine.sim.state.memory import Recalled, Reminder
from engine.sim.state.person import Person
from engine.sim.state.scene import Beat, Move, Scene, SpeakerScore, Trace
from engine.sim.state.world import World
from engine.sim.talk import wants
from engine.sim.talk.cues import cue_for
from engine.sim.vocab.feelings import FEELINGS, Emotion
from engine.sim.vocab.kinds import TOPIC_OF, Topic
from engine.sim.vocab.postscripts import POSTSCRIPTS, untagged
from engine.sim.vocab.reasons import Reason
from engine.sim.vocab.subjects import task_or_matter

WORTH_SAYING = 0.95  # a scene ends when no bid reaches this
TIRING = 0.07  # off the timing of every bid, for each line already said
CHANCE = 0.5
FORWARD = 0.3  # on the urgency of whatever a chatty person has to say, and off a quiet one's
TEMPERAMENT = 0.55  # how much chance sways an outcome
ECHO = 0.5  # off an answer that someone in the crowd has already given
MAX_LINES = 8
PRECEDENT_DAYS = 14
CHIME_REST = 4 * HOUR
STUNG: tuple[Emotion, ...] = ("annoyed", "hurt", "angry")
TONE_TOPIC: dict[str, Topic] = {
    "light": "social",
    "work": "work",
    "news": "gossip",
    "tense": "conflict",
    "tender": "social",
}


@dataclass(frozen=True, slots=True)
class Bid:
    key: str  # "" when they have nothing to say
    move: Move
    listener: str
    parts: dict[str, float]
    reason: Reason = "whim"
    tags: tuple[str, ...] = ()


def leanings(world: World, move: Move) -> dict[str, tuple[float, Reason]]:
    """The target's score for each allowed outcome, with the consideration that weighs most."""
    pair = Pair(world, world.people[move.target], world.people[move.actor], move)
    scored = {}
    for name, outcome in ACTS[move.act].outcomes.items():
        if (parts := outcome.lean(pair)) is not None:
            mood = TEMPERAMENT * world.dice.roll("outcome", move.target, move.act, name)
            scored[name] = (sum(parts.values()) + mood, weightiest(parts))
    return scored


def reminder(world: World, person: Person, partner: str | None, move: Move) -> Reminder:
    act = ACTS.get(move.act)
    topic: Topic | None = "romance" if act and act.romantic else TONE_TOPIC[act.tone] if act else None
    people = (*(move.story.people if move.story else ()), *filter(None, (move.other,)))
    fact = world.facts.get(move.fact or "")
    return Reminder(
        partner,
        tuple(id for id in people if id != person.id),
        TOPIC_OF[move.story.kind] if move.story else topic,
        world.layout.place(person.tile),
        person.likeness.get((fact.what.text if fact else move.topic).en, {}),
    )


def on_their_mind(world: World, person: Person, partner: str | None, move: Move) -> tuple[Recalled, ...]:
    """The top three. The memory that prompted a move is a perfect match for it."""
    cue = reminder(world, person, partner, move)
    if prompts := {m.id: 1.0 for m in person.memories if m.id == move.memory or m.what == move.story}:
        cue = replace(cue, likeness={**cue.likeness, **prompts})
    return recollect(world, person, cue, 3)


class Staging:
    def __init__(self, world: World, scene: Scene, outcome: str | None = None, thinks: bool = False) -> None:
        """`outcome` is what the target's mind decided at a turning point; `thinks`, that it had a thought."""
        self._world, self._scene, self._decided, self._thinks = world, scene, outcome, thinks
        self._cast = [world.people[id] for id in scene.cast]
        self._beats: list[Beat] = []
        self._spoken: list[Beat] = []
        self._move = scene.move  # the exchange under way
        self._answers: list[Beat] = []
        self._chimed = False

    def beats(self) -> tuple[Beat, ...]:
        while len(self._spoken) < MAX_LINES or not self._answers:
            bids = {person.id: self._scored(person, self._bid(person)) for person in self._cast}
            scores = sorted((SpeakerScore(id, bid.parts) for id, bid in bids.items()), key=lambda s: -s.score)
            best = bids[scores[0].id]
            if not best.key or scores[0].score < WORTH_SAYING:
                break
            self._say(self._world.people[scores[0].id], best, tuple(scores))
        return tuple(self._beats)

    def _scored(self, person: Person, bid: Bid) -> Bid:
        said = sum(beat.cue.speaker == person.id for beat in self._spoken)
        just_spoke = bool(self._spoken) and self._spoken[-1].cue.speaker == person.id
        parts = {
            "urgency": 0.25 * person.stress / 100 + FORWARD * person.chattiness * bool(bid.key),
            "novelty": 0.0 if said else 0.2,
            "timing": -TIRING * len(self._spoken) - 0.8 * just_spoke,
            "chance": CHANCE * self._world.dice.roll("speaker", person.id, len(self._beats)),
        }
        for name, value in bid.parts.items():
            parts[name] = parts.get(name, 0.0) + value
        return replace(bid, parts={name: round(value, 2) for name, value in parts.items() if round(value, 2)})

    def _bid(self, person: Person) -> Bid:
        move, act = self._move, ACTS[self._move.act]
        silent = Bid("", move, move.actor, {})
        if not self._spoken and "prompted" in move.tags:
            asking = Bid(f"{act.id}.prompt", move, move.actor, {"goal_fit": 1.0, "timing": 1.0}, "memory")
            return asking if person.id == move.target else silent
        if not self._spoken or self._spoken[-1].step == "prompt":
            opening = Bid(f"{act.id}.open", move, move.target, {"goal_fit": 1.0, "timing": 1.0}, move.reason)
            return opening if person.id == move.actor else silent
        last = self._spoken[-1]
        answered = any(beat.cue.speaker == person.id for beat in self._answers)
        if not answered and (person.id == move.target or (act.crowd and person.id != move.actor)):
            return self._answer(person)
        if not self._answers:
            return silent
        if last.cue.key.startswith("chime.") and not last.step.endswith("_close") and last.cue.listener == person.id:
            return Bid(f"{last.cue.key}_close", move, last.cue.speaker, {"coherence": 0.95}, "last_word", self._tone())
        if person.id == move.actor and last in self._answers:
            closers = (beat for beat in reversed(self._answers) if act.outcomes[beat.step].close)
            if answer := next(closers, None):
                parts = {"coherence": 1.3 if act.crowd else 1.9}
                key, tags = f"{answer.cue.key}_close", ("also",) * act.crowd
                return Bid(key, answer.move, answer.cue.speaker, parts, "last_word", tags)
        owed_a_word = last in self._answers and self._outcome().close and act.tone != "tense"
        if act.crowd or act.loud or act.final or owed_a_word:
            return silent
        if person.id not in (move.actor, move.target):
            spoken_of = person.id == move.other or (move.story and person.id in move.story.people)  # as if absent
            return silent if self._chimed or spoken_of or act.tone == "tender" else self._chime(person)
        return self._change_subject(person) or silent

    def _answer(self, person: Person) -> Bid:
        move = replace(self._move, target=person.id)
        scored = leanings(self._world, move)
        given = {beat.step for beat in self._answers}
        outcome = max(scored, key=lambda name: scored[name][0] - ECHO * (name in given))
        if self._decided in scored and len(self._spoken) == 1:
            outcome = self._decided
        tags = ("also",) * bool(self._answers)
        if precedents := ACTS[move.act].precedents:
            past = Pair(self._world, person, self._world.people[move.actor]).any_memory(precedents, PRECEDENT_DAYS)
            tags += ("again",) if past else ("first",)
            move = replace(move, story=past.what, when=past.tick, memory=past.id) if past else move
        parts = {"coherence": 3.0 if person.id == self._move.target else 2.4}
        return Bid(f"{move.act}.{outcome}", move, move.actor, parts, scored[outcome][1], tags)

    def _chime(self, person: Person) -> Bid:
        act = ACTS[self._move.act]
        tone, unsettled = act.tone, not self._ended_well()
        tense = tone == "tense" and unsettled
        # A joke would come too late after a quarrel is made up, or when a chat has fallen flat.
        too_late = (tone == "tense" and not unsettled) or (tone == "light" and self._soured())
        claimed = tone != "light" and (act.tells or act.claims)  # an invitation tells, but asserts nothing
        conceded = tone == "tense" and not self._clash()  # nobody checks a charge that went undisputed
        stirring = 1.1 if tense else 0.7 * (unsettled and tone != "light")
        choices = {
            "agree": {"goal_fit": 0.36 * (tone == "light" and not self._soured())},
            "joke": {"goal_fit": (0.75 * person.has("joke") + 0.45 * person.has("slacker")) * (not too_late)},
            "stir": {"goal_fit": person.has("instigate") * stirring},
            "mediate": {"conflict_reduction": tense * (0.6 + 0.7 * person.has("mediate"))},
            "verify": {"verification": (claimed and not conceded) * 0.9 * person.has("verify")},
        }
        kind = max(choices, key=lambda name: sum(choices[name].values()))
        # Butting in wears thin, in one person and in the office at large, but a quarrel always draws it.
        again = self._world.tick - person.lately.get("chime", LONG_AGO) < CHIME_REST
        choices[kind]["novelty"] = -0.45 * again - 0.45 * (not tense and self._world.since("chime") < CHIME_REST / 2)
        if max(choices[kind].values()) <= 0:
            return Bid("", self._move, self._move.actor, {})
        reason: Reason = "concern" if kind == "mediate" else "suspicion" if kind == "verify" else "character"
        parts = {"coherence": 0.15, **choices[kind]}
        return Bid(f"chime.{kind}", self._move, self._move.actor, parts, reason, self._tone())

    def _change_subject(self, person: Person) -> Bid | None:
        world, move, answer = self._world, self._move, self._answers[0]
        act = ACTS[move.act]
        if (
            act.tone in ("tense", "tender")
            or self._soured()
            or self._chimed
            or act.outcomes[answer.step].then
            or move is not self._scene.move
            or person.id == world.hand.steered(world.tick)
        ):
            return None
        partner = world.people[move.target if person.id == move.actor else move.actor]
        subject = _work_in(world, move)
        chaining = (a for a in ACTS.values() if a.chains and (a is not act or a.during))
        acts = wants.open_acts(world, person, (a for a in chaining if self._scene.channel in a.channels))
        urges = [
            urge
            for urge in wants.best_urges(world, person, acts, [Pair(world, person, partner)])
            if self._scene.channel in wants.channels(world, urge.move)
            if urge.move.is_particular and (urge.move.story is None or urge.move.story != move.story)
            if not move.fact or urge.move.fact != move.fact  # in whatever version
            if not subject or _work_in(world, urge.move) != subject
        ]
        if not urges:
            return None
        urge = max(urges, key=lambda u: u.strength + 0.3 * world.dice.roll("subject", u.move.act))
        parts = {"goal_fit": min(0.9, urge.strength), "novelty": 0.16}
        if self._spoken[-1].cue.speaker == person.id:
            parts["timing"] = 0.6  # one may run on into a new subject
        return Bid(f"{urge.move.act}.open", urge.move, partner.id, parts, urge.move.reason, ("pivot",))

    def _outcome(self) -> Outcome:
        return ACTS[self._move.act].outcomes[self._answers[0].step]

    def _ended_well(self) -> bool:
        mine, theirs = self._outcome().feels
        return FEELINGS[mine].valence > 0 and theirs not in STUNG

    def _clash(self) -> bool:
        """Whether the target hit back."""
        outcome = self._outcome()
        return ACTS[self._move.act].tone == "tense" and bool(outcome.close) and outcome.feels[1] in STUNG

    def _soured(self) -> bool:
        outcome = self._outcome()
        return not outcome.close or any(FEELINGS[feeling].valence < 0 for feeling in outcome.feels)

    def _tone(self) -> tuple[str, ...]:
        """What a bystander has just heard, and so may presuppose."""
        move, clash = self._move, self._clash()
        act, belief = ACTS[move.act], self._world.people[move.actor].beliefs.get(move.fact or "")
        secondhand = act.tells and belief is not None and belief.source is not None
        return f"tone={act.tone}", f"during={act.id}", *["clash"] * clash, *["secondhand"] * secondhand

    def _drop_postscript(self) -> None:
        """A bystander's word is about the exchange, and would seem to answer a sentence added to its last line."""
        last = self._spoken[-1]
        if last.cue.key in POSTSCRIPTS:
            self._spoken[-1] = replace(last, cue=replace(last.cue, tags=untagged(last.cue.tags), snag=Text()))
            self._beats[self._beats.index(last)] = self._spoken[-1]

    def _say(self, person: Person, bid: Bid, scores: tuple[SpeakerScore, ...]) -> None:
        world, listener = self._world, self._world.people[bid.listener]
        step = bid.key.partition(".")[2]
        if step == "open":
            bid = replace(bid, move=with_subject(world, bid.move, ACTS[bid.move.act].subjects))
        tags = (*bid.tags, "group") if len(self._cast) > 2 else bid.tags
        cue = cue_for(world, bid.key, person, listener, self._scene.channel, bid.move, tags)
        if step == "open" and ACTS[bid.move.act].crowd:
            cue = replace(cue, listener=None)
        trace = Trace(
            scores, on_their_mind(world, person, listener.id, bid.move), plans.note(world, person), bid.reason
        )
        beat = Beat(cue, bid.move, step, trace)
        if bid.key.startswith("chime."):
            self._drop_postscript()
        self._beats.append(beat)
        self._spoken.append(beat)
        if step == "open":
            self._move, self._answers = bid.move, []
        elif bid.key.startswith("chime."):
            self._chimed = True
        elif outcome := ACTS[bid.move.act].outcomes.get(step):
            self._answers.append(beat)
            decided = self._thinks and len(self._spoken) == 2
            minds = person.has("socialite") or world.dice.roll("inner", person.id) < person.stress / 120
            if decided or (outcome.inner and minds):
                key = f"{bid.key}_inner"
                inner = cue_for(world, key, person, listener, "thought", bid.move) if outcome.inner else None
                inner = inner or replace(cue, key=key, channel="thought")
                self._beats.append(Beat(inner, bid.move, f"{step}_inner", trace))


def _work_in(world: World, move: Move) -> str:
    """The name of the task that it is about, or that its story is: thanks for praise are about what was praised."""
    task, story = work.task_by_id(world, move.task), move.story
    return task_or_matter(task.name if task else story.text if story else Text(), story).en.casefold()
