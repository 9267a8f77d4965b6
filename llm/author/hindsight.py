"""What a whole table knows of its story so far. A sequel is built from this and nothing else."""

from collections.abc import Iterator

from campaigns.models import Perception
from campaigns.viewers import Viewer
from characters import creatures
from characters.compendium.library import SRD
from characters.creatures import Creature
from characters.models import Character
from combat.fight import fight_in
from combat.models import Combatant, Encounter
from llm import prompting
from llm.author.adventure.shapes import Foe
from social.models.promises import Promise
from social.promises import ledger
from world import knowledge, stage
from world.models import Quest
from world.story import quests

MOST_FOES, MOST_PROMISES, MOST_QUESTS = 4, 6, 4


def party(viewer: Viewer) -> list[Creature]:
    return [each for each in creatures.heroes(viewer) if viewer.seat_of(each.id) and not each.dead]


def story(viewer: Viewer) -> list[str]:
    heroes, scene = party(viewer), stage.focus(viewer)
    seen = scene and all(knowledge.knows(viewer, each.id, knowledge.Kind.FOUND, scene.id) for each in heroes)
    return [
        *prompting.table(viewer.campaign).lines,
        *([f"Heroes: {', '.join(each.row.name for each in heroes)}"] if heroes else []),
        *([f"They are in {scene.room.name}. {scene.room.description}"] if scene and seen else []),
        *_promises(viewer, heroes),
        *_endings(viewer),
    ]


def _called(viewer: Viewer, heroes: list[Creature], row: Character) -> str:
    """By name only if every hero has learnt it."""
    named = all(knowledge.knows(viewer, each.id, knowledge.Kind.NAME, row.id) for each in heroes)
    return row.name if named or not row.seen_as else row.seen_as


def _promises(viewer: Viewer, heroes: list[Creature]) -> Iterator[str]:
    """Those that every hero made, was made, or heard spoken."""
    open_ = Promise.objects.filter(status=Promise.Status.OPEN).select_related("by", "to").order_by("-ordinal")
    told = 0
    for row in viewer.fetch(open_) if heroes else ():
        words, others = ledger.spec_of(row).words, {each.id for each in heroes} - {row.by_id, row.to_id}
        heard = Perception.objects.filter(character__in=others, text__contains=words)
        if told < MOST_PROMISES and others <= set(heard.values_list("character", flat=True)):
            told += 1
            by, to = (_called(viewer, heroes, each) for each in (row.by, row.to))
            yield f"Open promise, by {by} to {to}: {words} {ledger.terms(row)}"


def _endings(viewer: Viewer) -> list[str]:
    ended = viewer.fetch(Quest.objects.filter(status__in=(Quest.Status.DONE, Quest.Status.FAILED)))
    public = [each for each in ended if quests.spec_of(each).public][-MOST_QUESTS:]
    return [f"Quest {each.status}: {quests.spec_of(each).name}. {each.epilogue}" for each in reversed(public)]


def foes(viewer: Viewer) -> list[Foe]:
    """Named enemies from past fights whom every hero has met, and who are alive and away from the heroes."""
    heroes, found = party(viewer), dict[str, Foe]()
    fought = Combatant.objects.filter(encounter__status=Encounter.Status.ENDED, face="", character__unnamed=False)
    living = fought.filter(character__playable=False, character__monster__in=SRD.slugs("monster"))
    for each in viewer.fetch(living.exclude(character__life="dead").select_related("encounter", "character")):
        row, fight = each.character, each.encounter
        body = stage.occupant(viewer, row.id)
        engaged = body and (fight_in(body.scene) or any(body.scene.get(hero.id) for hero in heroes))
        met = heroes and all(knowledge.knows(viewer, hero.id, knowledge.Kind.MET, row.id) for hero in heroes)
        opposed = any(how == "hostile" and {*sides} == {fight.party_side, each.side} for *sides, how in fight.relations)
        if met and opposed and not engaged:
            found[row.id] = Foe(id=row.id, called=_called(viewer, heroes, row), monster=row.monster)
    return list(found.values())[-MOST_FOES:]
