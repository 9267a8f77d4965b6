"""What the people in a room make of a fight. Who is whose enemy or ally is the fight's to say."""

from campaigns.happenings import reacts
from campaigns.turn import Turn
from characters.creatures import Creature
from combat.events import AttackRolled, FightEnding
from combat.fight import fight_in, stance
from social import hearts
from social.hearts import deeds
from social.verbs import party
from world import stage
from world.harm import Harmed
from world.scene import Occupant


def _stance(one: Occupant, other: Occupant) -> str | None:
    fight = fight_in(one.scene)
    own, theirs = (fight.entry(one), fight.entry(other)) if fight else (None, None)
    return stance(fight.row, own.side, theirs.side) if fight and own and theirs else None


def _enemies(one: Occupant, other: Occupant) -> bool:
    return _stance(one, other) == "hostile"


def _allies(one: Occupant, other: Occupant) -> bool | None:
    stated = _stance(one, other)
    return None if stated is None else stated == "ally"


hearts.ALLIANCES.append(_allies)


@reacts(AttackRolled)
def see_a_blow(turn: Turn, rolled: AttackRolled) -> None:
    victim = stage.occupant(turn, rolled.target.id)
    if victim and (attacker := victim.scene.get(rolled.attacker.id)):
        deeds.attacked(turn, attacker, victim, _enemies)


@reacts(Harmed)
def see_a_wound(turn: Turn, harmed: Harmed) -> None:
    victim = stage.occupant(turn, harmed.target.id)
    if not victim or not (attacker := victim.scene.get(harmed.by)):
        return
    deeds.attacked(turn, attacker, victim, _enemies, killed=harmed.life == "dead" and harmed.was != "dead")
    if harmed.was == "up" and harmed.life != "up":
        deeds.felled(turn, attacker, victim, _enemies)


@reacts(FightEnding)
def take_heart_or_lose_it(turn: Turn, ending: FightEnding) -> None:
    scene = stage.scene(turn, ending.room)
    if scene and (fight := fight_in(scene)) and fight.heroes:
        party.fought(turn, ending.outcome, scene.room.name)


@reacts(FightEnding)
def remember_faces(turn: Turn, ending: FightEnding) -> None:
    fight = fight_in(stage.scene(turn, ending.room))
    for each in fight.combatants if fight else ():
        if each.character.guises and (guise := Creature(turn, each.character).guise):
            each.face = guise.id
            turn.save(each)
