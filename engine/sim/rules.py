"""One tick of the office, and the way in for a mind's answers."""

from collections.abc import Mapping

from engine.sim.base import clock
from engine.sim.company import ledger, occasions, projects, staffing, work
from engine.sim.levers import nudging, season_wish
from engine.sim.levers.seat import talking
from engine.sim.person import ambitions, bonds, manners, movement, plans, stress, weekends
from engine.sim.social import facts, gatherings, hunts, job_hunting, lies, outings, promises, romance, stakes, verdicts
from engine.sim.state.briefs import (
    Answer,
    AnswerBrief,
    Brief,
    Decision,
    EndingBrief,
    IntendBrief,
    Intent,
    Script,
    VoiceBrief,
)
from engine.sim.state.latitude import Take
from engine.sim.state.scene import Chooser
from engine.sim.state.world import MAX_CUPS, World
from engine.sim.story import dilemmas, seasons, showdowns, storyteller, threads, turnover, wishes
from engine.sim.talk import agenda, apply_intent, catchphrases, extra_lines, make_briefs, musings, pacing, scenes

GROWTH_CHARGED = 0.7  # of the lines that a model adds to a scene: at 1, the day would have too few talks
LUNCH_RETHINK = 30  # importance gathered in a morning that makes someone think again at lunch
ASSOCIATIONS = 6  # free-text cues kept for each person


def tick(world: World) -> None:
    world.because = ()  # a player's move leaves its own
    if world.tick % clock.MINUTE == 0:
        _minute(world)
    for person in world.people.values():
        movement.step(world, person)
    _ask_intentions(world)
    talking.run_errand(world)
    pacing.stir(world)
    for scene in list(world.scenes.values()):
        scenes.advance(world, scene)
    threads.follow(world)
    if (world.tick + 1) % clock.DAY == 0:
        _night(world)
    staffing.settle(world)


def play_reflexes(world: World) -> None:
    """A lone person's first line comes in the same instant as its cause, even while paused."""
    for scene in list(world.scenes.values()):
        if len(scene.cast) == 1 and scene.stage == "playing" and scene.played == 0:
            scenes.play(world, scene)


def awaits(world: World, brief: Brief) -> bool:
    """Whether an answer to this brief is still wanted."""
    if isinstance(brief, IntendBrief):
        person = world.people.get(brief.me.profile.id)
        return person is not None and person.intending == brief.setting.dice.tick
    if isinstance(brief, EndingBrief):
        return any((t.id, t.asked) == (brief.thread, brief.setting.dice.tick) for t in world.storyline.threads)
    if isinstance(brief, AnswerBrief | VoiceBrief):
        scene = world.scenes.get(brief.scene)
        return scene is not None and scene.stage == ("deciding" if isinstance(brief, AnswerBrief) else "scripting")
    return False


def take_answer(world: World, brief: Brief, answer: Answer, by: Chooser = "rules") -> bool:
    """False if the answer is stale or not allowed, and then nothing has changed."""
    if not awaits(world, brief):
        return False
    if isinstance(brief, IntendBrief) and isinstance(answer, Intent):
        apply_intent.take_intent(world, brief, answer, by)
        return True
    if isinstance(brief, AnswerBrief) and isinstance(answer, Decision):
        return scenes.take_decision(world, world.scenes[brief.scene], answer, by)
    if isinstance(brief, EndingBrief) and isinstance(answer, Decision):
        return threads.take_ending(world, brief, answer, by)
    if isinstance(brief, VoiceBrief) and isinstance(answer, Take):
        scene = world.scenes[brief.scene]
        staged = len(scene.beats)
        taken = scenes.take_layout(world, scene, brief, answer)
        pacing.make_room(world, round(GROWTH_CHARGED * (len(scene.beats) - staged)))
        return taken
    if isinstance(brief, VoiceBrief) and isinstance(answer, Script):
        scene = world.scenes[brief.scene]
        taken = scenes.take_script(world, scene, answer, list(brief.cues))
        if taken and scene.stage == "gathering" and brief.extra and len(answer.extra) == len(brief.extra):
            extra_lines.splice(scene, brief.extra, answer.extra)
            pacing.make_room(world, len(answer.extra))
        return taken
    return False


def ask_again(world: World) -> None:
    """Put the questions that were still open when the world was saved."""
    for person in world.people.values():
        person.intending = None
    for thread in world.storyline.threads:
        thread.asked = None
    for scene in world.scenes.values():
        if scene.stage in ("deciding", "scripting"):
            scenes.ask(world, scene)


def associate(world: World, person_id: str, text: str, likeness: Mapping[int, float]) -> None:
    """Tell a person's recall how alike each of their memories is to a topic or a planted idea."""
    if person := world.people.get(person_id):
        kept = [(cue, scores) for cue, scores in person.likeness.items() if cue != text]
        person.likeness = dict([*kept, (text, dict(likeness))][-ASSOCIATIONS:])


def _minute(world: World) -> None:
    minute, people = world.minute, list(world.people.values())
    if minute == clock.OPENING and world.tick:
        _morning(world)
    manners.settle(world)
    if minute in clock.PHASES.values():
        world.cups = min(MAX_CUPS, world.cups + 1)
    nudging.refill(world)
    if minute == clock.LUNCH + 30:
        affected = sorted(people, key=lambda p: -p.unreflected)[: max(1, len(people) // 5)]
        for person in affected:
            if person.unreflected >= LUNCH_RETHINK and not person.agenda:
                person.to_intend = person.to_intend or "lunch"
    elif minute == clock.AFTERNOON:
        for person in people:
            person.mode = person.afternoon_mode
    elif minute == projects.VERDICT:
        projects.judge(world)
    elif minute == clock.HOME_TIME + 30:
        occasions.notice_absence(world)
    if minute % 5 == 0:
        catchphrases.remind(world)
    if minute % 15 == 0:
        ambitions.dwell(world)
        wishes.pursue(world)
        hunts.pursue(world)
        work.reckon(world)
        pressure = work.pressure(world)
        for person in world.present():
            work.toil(world, person)
            stress.wear(world, person, pressure, len(work.tasks_of(world, person)))
    if (minute - clock.OPENING) % 60 == 0:
        for person in people:
            person.stress_history = [*person.stress_history[1 - stress.HISTORY :], round(person.stress)]
    gatherings.run(world)
    outings.run(world)
    for promise in promises.run(world):
        agenda.follow_up(world, promise)
    seasons.run(world)
    season_wish.watch(world)
    wishes.forestall(world)
    showdowns.watch(world)
    storyteller.consider(world)
    threads.advance(world)
    dilemmas.consider(world)
    musings.muse(world)


def _ask_intentions(world: World) -> None:
    """One a tick, so that a morning's planning never lands on a single frame."""
    for person in world.people.values():
        if person.to_intend and person.intending is None and person.tile and person.scene is None:
            if world.minute >= (agenda.LAST_RETHINK if world.model_leads and person.plan_words else clock.HOME_TIME):
                person.to_intend = None
                continue
            person.intending = world.tick
            world.questions.append(make_briefs.intend_brief(world, person))
            return


def _morning(world: World) -> None:
    for person in world.people.values():
        weekends.rest(world, person)
        stress.sleep(world, person)
        stakes.lie_awake(world, person)
        bonds.drift(person)
        romance.lose_hope(world, person)
        plans.start_day(world, person)
    facts.forget_stale(world)
    ledger.open_day(world)
    job_hunting.hear_back(world)
    lies.tempt(world)
    if world.project.outcome:
        projects.begin_next(world)
    turnover.fill_vacancies(world)
    work.find_owners(world)
    occasions.renew(world)
    pacing.expect_whisper(world, 2 * clock.HOUR)


def _night(world: World) -> None:
    for scene in list(world.scenes.values()):
        scenes.end(world, scene)
    world.effects_today, world.said_today = [], []
    threads.end_day(world)
    turnover.see_off(world)
    seasons.end_day(world)
    for person in world.people.values():
        if person.away_until == world.day:  # back tomorrow, so they can have a part in tomorrow's threads
            person.away_until = 0
    storyteller.top_up(world)
    verdicts.settle_overdue(world)
    hours = clock.DAY // clock.HOUR
    for person in world.people.values():
        movement.go_home(person)
        person.intending, person.asides, person.musings, person.dream = None, [], [], ""
    world.log("day_end", None, stress={id: p.stress_history[-hours:] for id, p in world.people.items()})
