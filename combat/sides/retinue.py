"""Companions and summoned creatures go into a fight with whomever they serve, and come out of it with them."""

from campaigns.happenings import reacts
from campaigns.steps import Step
from campaigns.turn import Turn
from combat import economy, muster, reactions
from combat.aggression import FIRST_BLOW
from combat.events import FightBegan, FightEnding, InitiativeRolled, Joined
from combat.fight import Fight, fight_in, fight_of, save_in_view
from combat.manifest import MAX_COMBATANTS, Controller, Participant
from combat.models import Combatant
from combat.sides import transitions
from combat.sides.events import Betrayed, Recruited, SideChanged
from world import presence, stage
from world.companions import membership, roster
from world.companions.membership import TermsChanged
from world.events import Arrived
from world.scene import Occupant

# The variable of a summons that is set when the creature rolls its own initiative.
OWN_INITIATIVE = "own-initiative"


def controller(who: Occupant) -> Controller:
    """Who plays someone that is not a hero: a seat that holds them, else whoever plays their master, or the house."""
    if who.viewer.seat_of(who.id):
        return "player"
    effect = roster.summons(who)
    master = who.scene.get(roster.dominator_id(who) or (effect.source if effect else None))
    place = economy.place_of(master) if master else None
    return "dm" if place and place.controller == "dm" else "gm"


def _keeps_pace(who: Occupant) -> bool:
    effect = roster.summons(who)
    return effect is not None and OWN_INITIATIVE not in effect.variables


def _side_of(fight: Fight, who: Occupant) -> str | None:
    """The side that someone is bound to take, if any."""
    if effect := roster.summons(who):
        master = fight.scene.get(effect.source)
        place = fight.entry(master) if master else None
        return place.allegiance if place else None
    row = None if who.row.playable or not fight.heroes else roster.companions(who.viewer).get(who.id)
    return fight.party_side if row and row.fights else None


def call_in(turn: Turn, fight: Fight) -> None:
    for who in list(fight.scene.occupants):
        known = any(each.character_id == who.id for each in fight.combatants)
        if not known and who.up and len(fight.combatants) < MAX_COMBATANTS and (side := _side_of(fight, who)):
            enlist(turn, fight, who, side)


def enlist(turn: Turn, fight: Fight, who: Occupant, side: str) -> None:
    """One that keeps pace with its summoner has the place right after theirs, as soon as they have one."""
    paced = 0 if _keeps_pace(who) else None
    muster.join(turn, fight, [Participant(character=who.id, side=side, controller=controller(who), initiative=paced)])


def _mark(turn: Turn, fight: Fight, who: Occupant) -> None:
    """However a summoned creature came into the fight, it is there as one."""
    own, effect = fight.entry(who), roster.summons(who)
    if own is None or effect is None:
        return
    own.source, own.summoner, own.outlives = Combatant.Source.SUMMON, effect.source, True
    master = next((each for each in fight.combatants if each.character_id == effect.source), None)
    # One that struck the first blow keeps the place that this gave it.
    if master and master.initiative is not None and _keeps_pace(who) and own.initiative != FIRST_BLOW:
        own.initiative, own.quickness, own.first_round = master.initiative, master.quickness, fight.row.round
    save_in_view(turn, own)


@reacts(FightBegan, Joined)
def fall_in(turn: Turn, event: FightBegan | Joined) -> None:
    newcomers = [body for each in event.cast if (body := stage.occupant(turn, each.id))]
    if fight := next(filter(None, map(fight_of, newcomers)), None):
        for who in newcomers:
            _mark(turn, fight, who)
            own = fight.entry(who)
            if own and own.controller == "gm" and not who.row.playable and turn.seat_of(who.id):
                own.controller = "player"
                turn.save(own)
        call_in(turn, fight)


@reacts(Arrived)
def come_upon_the_fight(turn: Turn, arrived: Arrived) -> None:
    scene = stage.scene(turn, arrived.room)
    if scene and (fight := fight_in(scene)):
        call_in(turn, fight)


@reacts(InitiativeRolled)
def keep_pace(turn: Turn, rolled: InitiativeRolled) -> None:
    fight = fight_of(stage.occupant(turn, rolled.who.id))
    for own in fight.combatants if fight else ():
        if fight and own.summoner == rolled.who.id and (body := fight.body(own)):
            _mark(turn, fight, body)


@reacts(TermsChanged)
def take_the_new_terms(turn: Turn, changed: TermsChanged) -> None:
    who = stage.occupant(turn, changed.character)
    fight = fight_in(who.scene) if who else None
    if who is None or fight is None:
        return
    own = fight.entry(who)
    if own and "player" in (own.controller, controller(who)) and not own.home_side:
        own.controller = controller(who)
        save_in_view(turn, own)
        reactions.review(turn, fight)
    call_in(turn, fight)


@reacts(SideChanged, Betrayed, Recruited)
def go_over_together(turn: Turn, changed: SideChanged) -> None:
    """What someone has summoned goes with them. A companion who joins the party's enemies is one no longer."""
    who = stage.occupant(turn, changed.who.id)
    fight = fight_of(who)
    if who is None or fight is None:
        return
    if fight.heroes and fight.hostile(fight.party_side, changed.side):
        membership.leave(turn, who)
    for body in filter(None, (fight.body(each) for each in fight.combatants if each.summoner == who.id)):
        transitions.change_side(turn, body, changed.side)


class CatchUp(Step, frozen=True):
    """When the heroes have run, those who served them and can still run come after them."""

    room: str

    def run(self, turn: Turn) -> None:
        scene = stage.scene(turn, self.room)
        for who in [each for each in scene.occupants if each.can_act and roster.in_party(each)] if scene else ():
            master = stage.occupant(turn, roster.master_id(who))
            there = master.scene if master and master.scene is not scene else None
            if master and there and there.grid.nearest_free(master.at, there.taken()):
                presence.enter(turn, who.row, there, master.at)


@reacts(FightEnding)
def run_too(turn: Turn, ending: FightEnding) -> None:
    if ending.outcome == "escape":
        turn.push(CatchUp(room=ending.room))
