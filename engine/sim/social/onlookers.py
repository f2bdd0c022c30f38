"""What those around make of it, when someone does what the player put them up to."""

from engine.sim.person import bonds, stress
from engine.sim.person.remembering import remember
from engine.sim.space.layout import distance
from engine.sim.state.person import Person
from engine.sim.state.world import World
from engine.sim.vocab.bond_states import DATING
from engine.sim.vocab.happenings import Happening
from engine.sim.vocab.solo_cues import SoloCue

EYESHOT = 8  # tiles


def envy(world: World, beloved: Person, rival: Person, cue: SoloCue = "think.jealous") -> None:
    """Whoever loves the one, and sees them with the other, takes it badly."""
    for third in world.present():
        if third in (beloved, rival) or distance(third.tile or third.desk, beloved.tile or beloved.desk) > EYESHOT:
            continue
        if third.bonds[beloved.id].state in ("crush", *DATING):
            what = Happening("jealous", third.id, beloved.id, rival.id)
            remember(world, third, what, "jealous", circle=(third.id,))
            stress.add(third, "heartache", 5, world.because)
            bonds.nudge(world, third, rival.id, -4)
            third.muse(cue, "jealousy", target=beloved.id, other=rival.id)
            world.log("jealousy", what)


def see_favour(world: World, giver: Person, receiver: Person, romantic: bool) -> None:
    """A kind word out of the blue is noticed by an admirer, and by the receiver's rival."""
    envy(world, receiver, giver)
    if romantic:
        envy(world, giver, receiver)
        return
    here = receiver.tile or receiver.desk
    near = (p for p in world.present() if p not in (giver, receiver) and distance(p.tile or here, here) <= EYESHOT)
    if third := next((p for p in near if p.bonds[receiver.id].state in ("rival", "feud")), None):
        what = Happening("jealous", third.id, giver.id, receiver.id)
        remember(world, third, what, "annoyed", circle=(third.id,))
        bonds.nudge(world, third, giver.id, -3)
        third.muse("think.slighted", "jealousy", target=giver.id, other=receiver.id)
        world.log("jealousy", what)
