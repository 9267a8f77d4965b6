"""Putting a guise on and taking it off, and who sees through it at a glance."""

from campaigns.happenings import reacts
from campaigns.perception import Mask
from campaigns.turn import Turn
from characters import creatures
from characters.creatures import Creature
from rules import disguise, regard
from rules.regard import Familiarity
from social import feelings
from social.events import Spoke
from social.guises import knowing, wardrobe
from social.guises.events import Changed
from world import presence, stage
from world.companions import roster
from world.effects import EffectEnded
from world.events import Arrived, Moved
from world.scene import Occupant, Scene


def watchers(wearer: Creature) -> list[Occupant]:
    body = stage.occupant(wearer.viewer, wearer.id)
    return body.scene.witnesses(body) if body else []


def put_on(turn: Turn, wearer: Creature, mask: Mask, total: int, *, by_magic: bool = False, seen: bool = True) -> None:
    """Unless it is `seen`, they have been wearing it all along."""
    take_off(turn, wearer, seen=seen)
    present = watchers(wearer) if seen else []
    if wearer.row.playable or (seen and roster.in_party(wearer)):
        knowing.let_in(turn, wearer, mask.id, [*creatures.heroes(turn), *filter(roster.in_party, watchers(wearer))])
    _tell(turn, wearer, present, mask, on=True)
    knowing.reveal(turn, wearer, mask.id, present)
    wardrobe.change(turn, wearer, mask.id, worn=True, total=total, by_magic=by_magic)
    wardrobe.show_anew(turn, wearer)
    if body := stage.occupant(turn, wearer.id):
        glance(turn, body.scene)


def take_off(turn: Turn, wearer: Creature, *, seen: bool = True) -> None:
    if (mask := wearer.guise) is None:
        return
    present = watchers(wearer) if seen else []
    knowing.reveal(turn, wearer, mask.id, present)
    wardrobe.change(turn, wearer, mask.id, worn=False)
    _tell(turn, wearer, present, mask, on=False)
    wardrobe.show_anew(turn, wearer)
    if present:
        presence.meet(turn, present[0].scene)


def _tell(turn: Turn, wearer: Creature, present: list[Occupant], mask: Mask, *, on: bool) -> None:
    if present:
        present[0].scene.emit(turn, Changed(wearer=wearer.who, looks=mask.seen_as, on=on), present)


def _pair(observer: Creature, wearer: Creature) -> tuple[str, str]:
    """Meetings are counted on the NPC's side."""
    return (wearer.id, observer.id) if observer.row.playable else (observer.id, wearer.id)


def familiarity(observer: Creature, wearer: Creature) -> Familiarity:
    return regard.familiarity(feelings.between(observer.viewer, *_pair(observer, wearer)).meetings)


def glance(turn: Turn, scene: Scene) -> None:
    """Passive Insight takes no dice, so asking again changes nothing."""
    for wearer in [each for each in scene.occupants if each.row.guises]:
        if (mask := wearer.guise) is None:
            continue
        fooled = [each for each in scene.occupants if each != wearer and each.id not in mask.known_to]
        if friends := [each for each in fooled if wearer.row.playable and roster.in_party(each)]:
            knowing.let_in(turn, wearer, mask.id, friends)
            wardrobe.show_anew(turn, wearer)
        looking = [each for each in fooled if each not in friends and each.sees(wearer)]
        feelings.preload_pairs(turn, (_pair(each, wearer) for each in looking))
        knowing.reveal(turn, wearer, mask.id, [each for each in looking if _is_sharp(each, wearer, mask)])


def _is_sharp(observer: Occupant, wearer: Occupant, mask: Mask) -> bool:
    if mask.by_magic and observer.senses.truesight >= observer.feet_to(wearer):
        return True
    insight = disguise.passive(observer.sheet.skills["insight"], familiarity(observer, wearer))
    return disguise.sees_through(insight, mask.total)


@reacts(Arrived, Moved, Spoke)
def on_meeting(turn: Turn, event: Arrived | Moved | Spoke) -> None:
    if body := stage.occupant(turn, (event.speaker if isinstance(event, Spoke) else event.mover).id):
        glance(turn, body.scene)


@reacts(EffectEnded)
def the_illusion_fades(turn: Turn, ended: EffectEnded) -> None:
    if any(each.kind == "rule" and each.name == disguise.BY_MAGIC for each in ended.effect.effect.traits):
        wearer = creatures.lookup(turn, ended.bearer)
        if wearer and wearer.guise and wearer.guise.by_magic and not wearer.under(disguise.BY_MAGIC):
            take_off(turn, wearer)
