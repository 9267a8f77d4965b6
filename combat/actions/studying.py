from campaigns.declarations import Choices, Command, command
from campaigns.fields import Ref
from campaigns.gates import ACTION
from campaigns.happenings import Event, Line
from campaigns.perception import Eye, Who
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from combat.actions import base
from combat.checks import OwnCheck
from combat.fight import fight_of
from rules import parley
from rules.dice import Roll
from rules.powers import Spell
from rules.sheet import Sheet
from rules.wording import listed, sentence
from world import knowledge, stage
from world.rolled import Tested
from world.scene import Occupant


class Recalled(Event, frozen=True):
    importance = 5
    who: Who
    subject: Who
    lore: str

    def tell(self, eye: Eye) -> Line:
        about = (
            f"this of {eye.name(self.subject)}: {self.lore}" if self.lore else f"nothing of {eye.name(self.subject)}."
        )
        return Line(f"{eye.does(self.who, 'recall')} {about}", {"target": eye.id(self.subject)})


def _lore(sheet: Sheet, *, deep: bool) -> str:
    held = sheet.defences or "no immunity, resistance or vulnerability"
    facts = [f"a {sheet.size} {sheet.creature_type}", sentence(held)]
    own = (each.power for each in sheet.powers if not each.item and not isinstance(each.power, Spell))
    if deep and (names := list(dict.fromkeys(each.name for each in own))):
        facts.append(f"Known for {listed(names)}")
    return f"{'. '.join(facts)}."


class Recall(OwnCheck, frozen=True):
    def settle(self, turn: Turn, who: Occupant, roll: Roll) -> None:
        if (subject := stage.occupant(turn, self.other)) is None:
            return
        passed, deep = self.passes(roll), roll.total - (self.dc or 0) >= parley.STUDY_MARGIN
        who.scene.emit(turn, Tested(who=who.who, roll=roll, dc=None, passed=passed), [who])
        lore = _lore(subject.sheet, deep=deep) if passed else ""
        who.scene.emit(turn, Recalled(who=who.who, subject=subject.who, lore=lore), [who])


@command("study", costs=ACTION)
class Study(Command):
    """Use your action to recall what a creature is, what harms it and what it can do. Only you are told."""

    target: Ref

    def run(self, turn: Turn) -> None:
        who, _ = base.fighter(turn)
        subject = base.other_than(who, self.target, who.others_in_sight())
        # The skill would give away what a stranger really is.
        stranger = knowledge.is_stranger(turn, who.id, subject.who)
        skill = "investigation" if stranger else parley.LORE[subject.sheet.creature_type]
        dc = parley.STUDY_DC + subject.sheet.proficiency
        base.tell(turn, who, "consider", "", subject)
        turn.push(Recall(room=who.scene.id, character=who.id, of=skill, dc=dc, other=subject.id))

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        who = stage.actor(viewer)
        others = [each for each in who.others_in_sight() if not each.dead and not each.row.playable]
        return {"target": who.scene.labels(others)} if others and fight_of(who) else None
