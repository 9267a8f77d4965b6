"""A faction's guards: calling one, and the warning that they give."""

from campaigns.turn import Turn
from rules import conditions
from rules import reputation as rule
from social import feelings, speech
from social.talk import company
from social.town import factions, schedules
from social.town.events import GuardCame
from social.town.factions import Body
from world import presence, script, walking
from world.scene import Occupant, Scene
from world.story import rows


def has_space(scene: Scene) -> bool:
    return scene.grid.nearest_free(scene.grid.edge("up"), scene.taken()) is not None


def can_call(who: Occupant) -> bool:
    return schedules.is_own_master(who) and speech.has_voice(who)


def call(turn: Turn, body: Body, caller: Occupant) -> Occupant | None:
    """One who is in the room, or else one who makes out the shout. On the faction's own ground, any is fetched."""
    scene, keys = caller.scene, body.spec.guards
    if here := [each for each in scene.occupants if each.row.key in keys and schedules.is_own_master(each)]:
        return caller if caller in here else here[0]
    heard = speech.say(turn, caller, company.phrase("call-guard", caller), "shout")
    fetched = [rows.on_stage(turn, key) for key in keys] if scene.room.key in body.spec.rooms else []
    busy = schedules.busy(turn)
    for guard in [*(each for each in heard if each.row.key in keys), *filter(None, fetched)]:
        free = schedules.is_own_master(guard) and conditions.can_move(guard.conditions) and guard.id not in busy
        if free and has_space(scene):
            come = presence.enter(turn, guard.row, scene, caller.at)
            scene.emit(turn, GuardCame(guard=come.who, caller=caller.who), scene.witnesses(come))
            return come
    return None


def warn(turn: Turn, body: Body, guard: Occupant, hero: Occupant, cause: str) -> None:
    if body.spec.when_called:
        script.play(turn, body.spec.when_called, company.occasion(hero, guard, cause))
    elif speech.has_voice(guard):
        speech.say(turn, guard, company.phrase("warn", guard))


def complain(turn: Turn, npc: Occupant, hero: Occupant) -> bool:
    """A member who cannot abide a hero has a guard warn them, once an hour. Says whether they tried."""
    body = next((each for each in factions.of(npc) if each.spec.guards and npc.row.key not in each.spec.guards), None)
    if body is None or not can_call(npc) or npc.fools(hero.id) or walking.fight_is_on(npc.scene):
        return False
    if not feelings.is_fresh(turn, feelings.held(npc, hero), "complained", rule.ALARM_SECONDS):
        return False
    if (guard := call(turn, body, npc)) and guard.sees(hero):
        cause = f"the complaint of {npc.row.name}"
        if guard in speech.say(turn, npc, company.phrase("complain", npc), "shout"):
            feelings.shift(turn, guard, hero, rule.COMPLAINED_OF, cause)
            warn(turn, body, guard, hero, cause)
    return True
