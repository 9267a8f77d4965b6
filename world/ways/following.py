"""Keeping together. A follower walks where their leader walks, whenever both are in one room and no fight is on."""

from campaigns.happenings import reacts
from campaigns.refusals import Refusal
from campaigns.steps import Step
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from characters.creatures import Creature
from rules.grid import CELL_FEET, Cell
from world import stage, walking
from world.events import JoinedParty, SetOff, Walking
from world.models.following import Following
from world.scene import Occupant
from world.ways.events import Followed, KeptUp, Stayed

# In a crowd or a corridor, followers string out as far as this.
STRAGGLE_FEET = 60


def _links(viewer: Viewer) -> dict[str, Following]:
    return {each.follower_id: each for each in viewer.fetch(Following.objects.select_related("leader"))}


def leader_id(viewer: Viewer, character_id: str) -> str | None:
    """Nobody follows the dead. Only those who were with them know of a death that was not a hero's."""
    if viewer.is_away(character_id):
        return _guide_id(viewer, character_id)
    link = viewer.once(_links).get(character_id)
    return link.leader_id if link and not (link.leader.playable and link.leader.life == "dead") else None


def _guide_id(viewer: Viewer, character_id: str) -> str | None:
    """Whoever's player is away keeps with the first hero in the room whose player is not."""
    who = stage.occupant(viewer, character_id)
    heroes = (each for each in (who.scene.occupants if who else ()) if each.row.playable and each.up)
    return next((each.id for each in heroes if viewer.seat_of(each.id) and not viewer.is_away(each.id)), None)


def _ahead_of(viewer: Viewer, character_id: str) -> set[str]:
    links, ahead = viewer.once(_links), set()
    while character_id in links and (character_id := links[character_id].leader_id) not in ahead:
        ahead.add(character_id)
    return ahead


def _can_track(follower: Occupant, leader: Occupant) -> bool:
    """A hero leads by the hand or the voice, and so in the dark. Anyone else must be kept in sight."""
    return leader.row.playable or follower.sees(leader)


def candidates(who: Occupant) -> list[Occupant]:
    return [each for each in who.scene.occupants if each != who and not each.dead and _can_track(who, each)]


def begin(turn: Turn, follower: Occupant, leader: Occupant) -> None:
    """A leader who was somewhere behind their new follower stops following, so there is never a ring."""
    if follower.id in _ahead_of(turn, leader.id):
        end(turn, leader)
    attach(turn, follower.id, leader)
    _refresh(turn, follower)
    follower.show(turn, Followed(follower=follower.who, leader=leader.who))


def attach(turn: Turn, follower_id: str, leader: Creature) -> None:
    """Store who follows whom, telling nobody."""
    link = turn.once(_links).setdefault(follower_id, Following(follower_id=follower_id))
    link.leader = leader.row
    turn.save(link)


def appoint(turn: Turn, follower_id: str, leader: Creature | None) -> None:
    """The DM's say, for someone on stage or off."""
    if leader and follower_id in {leader.id, *_ahead_of(turn, leader.id)}:
        raise Refusal("self_target", "They would be following themself.")
    if leader:
        attach(turn, follower_id, leader)
    elif link := turn.once(_links).pop(follower_id, None):
        turn.delete(link)


def end(turn: Turn, follower: Occupant) -> None:
    if link := turn.once(_links).pop(follower.id, None):
        turn.delete(link)
        _refresh(turn, follower)
        follower.show(turn, Stayed(follower=follower.who))


def _refresh(turn: Turn, follower: Occupant) -> None:
    turn.refresh(None if follower.row.playable else [follower.id], "party")


def train(leader: Occupant) -> list[Occupant]:
    """Those who would come with someone now: their followers, and their followers' followers."""
    if walking.fight_is_on(leader.scene):
        return []
    party = [leader]
    for ahead in party:
        behind = (each for each in leader.scene.occupants if leader_id(leader.viewer, each.id) == ahead.id)
        party += [each for each in behind if each != leader and _able(each) and _can_track(each, ahead)]
    return party[1:]


walking.BEHIND.append(train)


def _able(follower: Occupant) -> bool:
    try:
        walking.check_mobile(follower)
    except Refusal:
        return False
    return follower.can_act


def gather(turn: Turn, leader: Occupant) -> dict[str, Cell]:
    """Push the walks that bring a leader's train beside them. Returns where each who can get there will stand."""
    scene, places = leader.scene, {}
    taken = scene.taken()
    for follower in train(leader):
        for feet in range(CELL_FEET, STRAGGLE_FEET + 1, CELL_FEET):
            free = [cell for cell in scene.grid.reachable(leader.at, feet) if cell == follower.at or cell not in taken]
            if free:
                break
        path = walking.route(follower, free)
        if path is None or (path and not _sets_off(turn, follower, path)):
            continue
        places[follower.id] = path[-1] if path else follower.at
        taken.add(places[follower.id])
    return places


def _sets_off(turn: Turn, follower: Occupant, path: list[Cell]) -> bool:
    try:
        turn.notify(Walking(character=follower.id, path=tuple(path)))
    except Refusal:
        return False
    turn.push(Trail(walk=walking.Walk(character=follower.id, room=follower.scene.id, path=tuple(path), quiet=True)))
    return True


class Trail(Step, frozen=True):
    """One follower's walk, unless the one before has started a fight."""

    walk: walking.Walk

    def run(self, turn: Turn) -> None:
        scene = stage.scene(turn, self.walk.room)
        if scene and not walking.fight_is_on(scene):
            turn.push(self.walk)


@reacts(SetOff)
def come_along(turn: Turn, walk: SetOff) -> None:
    turn.push(KeepUp(leader=walk.character, room=walk.room, at=walk.to))


class KeepUp(Step, frozen=True):
    """If the leader was stopped short, the others stay where they are."""

    leader: str
    room: str
    at: Cell

    def run(self, turn: Turn) -> None:
        leader = walking.still_walking(turn, self.leader, self.room)
        if leader is None or leader.at != self.at:
            return
        places = gather(turn, leader)
        moving = [each for each in leader.scene.occupants if places.get(each.id, each.at) != each.at]
        if moving:
            event = KeptUp(mover=moving[0].who, company=tuple(each.who for each in moving[1:]), leader=leader.who)
            eyes = [each.eye(event, voices=[leader.id] * (each in moving)) for each in leader.scene.witnesses(*moving)]
            turn.emit(event, eyes, place=self.room)


@reacts(JoinedParty)
def fall_in(turn: Turn, joined: JoinedParty) -> None:
    """A hero who comes on beside a party that keeps together falls in behind its leader."""
    hero, beside = stage.occupant(turn, joined.character), stage.occupant(turn, joined.beside)
    if hero is None or beside is None:
        return
    heroes = {each.id: each for each in hero.scene.occupants if each.row.playable and each != hero}
    leaders = (leader_id(turn, each) for each in heroes)
    if leader := next((heroes[each] for each in leaders if each in heroes), None):
        begin(turn, hero, leader)
