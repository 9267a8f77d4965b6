"""Summoned creatures. Each bears an effect from its summoner, and goes when that ends, however it ends."""

from itertools import chain

from campaigns.events import Noted
from campaigns.happenings import reacts
from campaigns.models import Perception
from campaigns.refusals import Refusal
from campaigns.steps import Step
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from characters import creatures
from characters.creatures import Creature
from characters.homebrew import library_having
from characters.models import Character
from combat import aggression, economy, swings
from combat.casting.outcomes import active
from combat.casting.use import Use, performs
from combat.encounters.spawning import MARKS
from combat.events import FightEnding
from combat.fight import fight_in, save_in_view, still_on
from combat.manifest import MAX_COMBATANTS
from combat.models import Combatant, Encounter
from combat.sides import retinue, transitions
from combat.sides.events import Summoned, Unsummoned
from combat.strikes import Strike
from rules.activities import Effect, Order, Summon
from rules.grid import Cell
from rules.powers import Active
from rules.traits import Special
from world import belongings, effects, presence, stage
from world.companions import roster, seats
from world.effects import EffectEnded
from world.events import Departed, Erasing
from world.harm import Harmed
from world.models import LooseItem
from world.scene import Occupant
from world.ways import following

# The variables by which a summons remembers that its creature rose from a corpse, and its role.
RAISED, ROLE = "raised", "role:"
MOST_IN_A_ROOM = 30


@performs("summon")
def summon(turn: Turn, use: Use, user: Occupant, outcome: Summon, targets: list[Occupant]) -> None:
    if use.casting and not any(each.id == use.casting for each in user.effects):
        return
    for earlier in servants(turn, user.id, outcome.role) if outcome.role else ():
        dismiss(turn, earlier)
    corpses = [each for each in targets if each.dead and not each.row.playable] if outcome.raised else []
    for corpse in corpses:
        if risen := _call_up(turn, use, user, outcome, corpse.at):
            belongings.move(turn, corpse, risen, corpse.items, corpse.row.purse_cp)
            _take_off(turn, corpse)
    if not any(each.dead for each in targets):
        for _ in range(min(use.number(outcome.count), MOST_IN_A_ROOM)):
            _call_up(turn, use, user, outcome, use.at or user.at)


def _summons(use: Use, user: Occupant, outcome: Summon) -> Active:
    effect = Effect(
        kind="effect",
        traits=(Special(kind="rule", name=roster.SUMMONED), *outcome.traits),
        seconds=outcome.seconds,
        ends_on=outcome.ends_on,
        until_ended=not outcome.until_rest,
    )
    made = active(use, user, effect)
    marks = {retinue.OWN_INITIATIVE: outcome.own_initiative, RAISED: outcome.raised, ROLE + outcome.role: outcome.role}
    variables = made.variables | {name: 1 for name, on in marks.items() if on}
    # What an instantaneous spell leaves is no longer a spell, and cannot be dispelled.
    return made.model_copy(update={"variables": variables, "source": user.id, "tags": made.tags if use.seconds else ()})


def _call_up(turn: Turn, use: Use, user: Occupant, outcome: Summon, near: Cell) -> Occupant | None:
    scene, library = user.scene, library_having(turn, outcome.monster)
    fight, crowd = fight_in(scene), sum(roster.summons(each) is not None for each in scene.occupants)
    full = crowd >= MOST_IN_A_ROOM or (fight and len(fight.combatants) >= MAX_COMBATANTS)
    if full or scene.grid.nearest_free(near, scene.taken()) is None:
        scene.emit(turn, Noted(text=f"There is no space here for what {use.name} calls."), [user])
        return None
    block, used = library.monster(outcome.monster), {each.row.name for each in scene.occupants if _stays(each)}
    names = chain([block.name], (f"{mark} {block.name}" for mark in MARKS))
    row = Character(name=next((each for each in names if each not in used), block.name), unnamed=True)
    row.key, row.monster = row.id, block.slug
    row.effects = [_summons(use, user, outcome).model_dump(mode="json", exclude_defaults=True)]
    row.hp = creatures.derive_sheet(row, library).hp_max
    who = presence.put(turn, turn.save(row), scene, near)
    following.attach(turn, who.id, user)
    seats.reseat(turn)
    who.show(turn, Summoned(room=scene.id, who=who.who))
    if fight:
        retinue.call_in(turn, fight)
    return who


def _stays(who: Occupant) -> bool:
    """Whether it is not about to fade away."""
    return who.id not in who.viewer.once(_fading)


def _fading(viewer: Viewer) -> set[str]:
    return set()


def servants(turn: Turn, summoner_id: str, role: str = "") -> list[Creature]:
    theirs = ((each, roster.summons(each)) for each in roster.bound(turn))
    return [
        e for e, bond in theirs if bond and bond.source == summoner_id and (not role or ROLE + role in bond.variables)
    ]


def dismiss(turn: Turn, who: Creature) -> bool:
    return bool(effects.end(turn, who, lambda each: roster.lays(each, roster.SUMMONED)))


@performs("order")
def order_an_attack(turn: Turn, use: Use, user: Occupant, outcome: Order, targets: list[Occupant]) -> None:
    servant = next(filter(None, (user.scene.get(each.id) for each in servants(turn, user.id, outcome.role))), None)
    if servant is None or not servant.can_act:
        raise Refusal("not_now", f"You have no {outcome.role} here that can act.")
    for target in (each for each in targets if each != servant):
        attack = next((each for each in servant.sheet.attacks if swings.can_strike(servant, target, each)), None)
        if attack is None:
            raise Refusal("out_of_reach", f"They are out of your {outcome.role}'s reach.")
        if aggression.turn_on(turn, user, target):
            economy.spend(turn, servant, outcome.takes)
            swing = swings.Swing(attacker=servant.id, target=target.id, weapon=attack.id)
            turn.push(Strike(room=user.scene.id, swing=swing))


@reacts(EffectEnded)
def end_of_service(turn: Turn, ended: EffectEnded) -> None:
    if not roster.lays(ended.effect, roster.SUMMONED):
        return
    if RAISED in ended.effect.variables:
        turn.push(GoFree(character=ended.bearer))
    else:
        turn.once(_fading).add(ended.bearer)
        turn.push(Fade(character=ended.bearer))


class GoFree(Step, frozen=True):
    """The risen dead obey nobody once their time is up."""

    character: str

    def run(self, turn: Turn) -> None:
        seats.reseat(turn)
        who = stage.occupant(turn, self.character)
        if who is None or who.dead:
            return
        following.end(turn, who)
        if own := economy.place_of(who):
            own.summoner, own.controller = "", "gm"
            save_in_view(turn, own)
            transitions.change_side(turn, who, aggression.lone_side(who))


class Fade(Step, frozen=True):
    """It leaves what it carried. Its row stays for as long as a fight's order names it."""

    character: str

    def run(self, turn: Turn) -> None:
        if who := stage.occupant(turn, self.character):
            for item in who.items:
                creatures.hand_over(turn, item, None)
                turn.save(LooseItem(item=item, room_id=who.scene.id, x=who.at[0], y=who.at[1]))
            if who.row.purse_cp:
                belongings.spill(turn, who, who.row.purse_cp)
            who.show(turn, Unsummoned(room=who.scene.id, who=who.who))
            effects.end(turn, who, lambda each: True)
            _take_off(turn, who)
        seats.reseat(turn)
        turn.push(Forget(character=self.character))


def _take_off(turn: Turn, who: Occupant) -> None:
    who.scene.refresh(turn, "room")
    turn.refresh(None, "party")
    who.scene.remove(who)
    turn.delete(who.placement)
    if not who.dead:
        turn.notify(Departed(mover=who.who, room=who.scene.id, direction=None))


class Forget(Step, frozen=True):
    character: str

    def run(self, turn: Turn) -> None:
        who = creatures.lookup(turn, self.character)
        places = Combatant.objects.filter(character=self.character, encounter__status=Encounter.Status.ACTIVE)
        # The encounter's own end may not be written yet.
        turn.flush()
        if who and not stage.occupant(turn, who.id) and not turn.fetch(places):
            turn.delete(who.row)
            Perception.objects.filter(character=who.id).delete()


@reacts(FightEnding)
def clear_away(turn: Turn, ending: FightEnding) -> None:
    fight = still_on(turn, ending.room, ending.encounter)
    for own in fight.combatants if fight else ():
        if own.source == Combatant.Source.SUMMON and own.outlives and not stage.occupant(turn, own.character_id):
            turn.push(Forget(character=own.character_id))


@reacts(Harmed)
def fall_with_the_summoner(turn: Turn, harmed: Harmed) -> None:
    dead = stage.occupant(turn, harmed.target.id) if harmed.life == "dead" and harmed.was != "dead" else None
    # The servants of anyone but a hero are looked for only where they fell.
    if dead and (dead.row.playable or any(map(roster.summons, dead.scene.occupants))):
        for servant in servants(turn, dead.id):
            dismiss(turn, servant)


@reacts(Erasing)
def go_with_the_summoner(turn: Turn, erasing: Erasing) -> None:
    for servant in servants(turn, erasing.character):
        dismiss(turn, servant)
