"""A move of the world's, as the model writes it, and the commands that it comes to. It holds no words for anyone."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Literal, cast, get_args

from pydantic import BaseModel

from campaigns.proposals import Proposal
from campaigns.refusals import Refusal
from combat.encounters.proposals import Origin
from combat.manifest import MAX_COMBATANTS
from combat.models import PreparedEncounter
from llm.asking import Misfit
from llm.author.commissions import commission
from llm.author.introducing import Kind as NewKind
from llm.director import errands, plot, strife
from llm.director.briefing import scene_of, sections
from llm.director.directions import Direction, able_npc, hero_in, heroes_in
from llm.referee.sheet import Kind, Sheet
from llm.referee.stunts import call_on
from llm.voice import clearance
from llm.voice.cues import MOST_FACTS, Purpose, cue
from rules import directing, trade
from rules.abilities import ABILITIES, SKILLS
from rules.errors import RuleError
from rules.stunts import Effect, Level
from social.talk import company
from world.models import Quest, Threat
from world.story import rows

__all__ = ["Move", "proposals", "sections"]

Do = Literal[
    "speak", "tell", "clue", "threat", "quest", "feel", "approach", "leave", "arrive", "give", "introduce", "check",
    "encounter", "attack", "monsters", "surrender", "flee", "betray",
]  # fmt: skip
# What the author may be asked for. The referee has seen secrets, so it picks from these and words nothing itself.
NEWCOMERS: dict[str, tuple[NewKind, str]] = {
    "local": ("person", "a local"),
    "traveller": ("person", "a traveller"),
    "pedlar": ("person", "a pedlar"),
    "watchman": ("person", "a member of the watch"),
    "messenger": ("person", "a messenger"),
    "curiosity": ("feature", "a curiosity"),
}
PURPOSES, LEVELS = get_args(Purpose), get_args(Level)
if TYPE_CHECKING:
    How = str
else:
    How = Literal[("", *PURPOSES, *errands.FEELINGS, *LEVELS)]


class Move(BaseModel):
    do: Do
    who: str = ""
    to: str = ""
    what: str = ""
    how: How = ""
    count: int = 0
    risk: Effect = "none"


def proposals(sheet: Sheet, moves: Sequence[Move], hero_id: str = "", *, stalled: bool = False) -> list[Proposal]:
    """Give it the sheet that `sections` was given. A move that names no hero is aimed at this one."""
    if len(moves) > directing.MOST_MOVES:
        raise Misfit(f"Make at most {directing.MOST_MOVES} moves.")
    reading = Reading(sheet, hero_id, stalled)
    try:
        for move in {each.model_dump_json(): each for each in moves}.values():
            read: Callable[[Move], object] = getattr(reading, move.do)
            read(move)
        return reading.finished()
    except (Refusal, RuleError) as error:
        raise Misfit(error.detail) from None


class Reading:
    """It has a method for each thing that a move can do."""

    def __init__(self, sheet: Sheet, hero_id: str, stalled: bool) -> None:
        self.sheet, self.viewer, self.scene, self.stalled = sheet, sheet.viewer, scene_of(sheet), stalled
        self.hero = hero_id or next((each.id for each in heroes_in(self.scene)), "")
        self.deeds: list[Direction] = []
        self.asked: list[Proposal] = []
        # By hero, so that nobody's risks pile up.
        self.checks: dict[str, Proposal] = {}
        # For each speaker: to whom, why, and the facts. Two moves of one mouth make one line.
        self.lines: dict[str, tuple[str, Purpose, list[str]]] = {}
        self.attackers: list[str] = []
        self.bands: list[strife.Band] = []
        self.last: list[Direction] = []

    def finished(self) -> list[Proposal]:
        """Deeds come first, so that a speaker has arrived. What starts a fight comes last, since play then runs on."""
        if self.attackers or self.bands:
            self.last.append(strife.Muster(room=self.scene.id, npcs=self.attackers, bands=self.bands))
        if len(self.last) > 1:
            raise Misfit("Start a fight in one way only: encounter, betray, or attack and monsters.")
        if gone := {each.npc for each in self.deeds if isinstance(each, errands.Leave)} & self.lines.keys():
            raise Misfit(f"{able_npc(self.viewer, min(gone)).row.name} can speak or leave, but not both at once.")
        come = {each.npc for each in self.deeds if isinstance(each, errands.ComeIn)}
        if any(npc not in come and not self.scene.get(npc) for npc in self.lines):
            raise Misfit("Someone next door must arrive before they speak.")
        lines = [cue(npc, to, purpose, facts) for npc, (to, purpose, facts) in self.lines.items()]
        deeds, last = ([each.proposed(self.viewer) for each in listed] for listed in (self.deeds, self.last))
        return [*deeds, *lines, *self.asked, *self.checks.values(), *last]

    def _id(self, handle: str, *kinds: Kind) -> str:
        return self.sheet.get(handle, *kinds).id

    def _npc(self, move: Move) -> str:
        return able_npc(self.viewer, self._id(move.who, "person")).id

    def _to(self, move: Move) -> str:
        return self._id(move.to, "person") if move.to else self.hero

    def speak(self, move: Move) -> list[str]:
        npc = able_npc(self.viewer, self._npc(move))
        if not company.can_talk(npc):
            raise Misfit(f"{move.who} cannot speak.")
        purpose = cast(Purpose, move.how) if move.how in PURPOSES else "react"
        return self.lines.setdefault(npc.id, (self._to(move), purpose, []))[2]

    def tell(self, move: Move) -> None:
        npc, fact = able_npc(self.viewer, self._npc(move)), self._id(move.what, "fact")
        told = self.speak(move if move.how else move.model_copy(update={"how": "answer"}))
        if fact not in clearance.tellable(self.viewer, npc, self.scene.get(self.lines[npc.id][0])):
            raise Misfit(f"{move.who} does not know {move.what}, or would not tell it.")
        if fact not in told and len(told) < MOST_FACTS:
            told.append(fact)

    def clue(self, move: Move) -> None:
        clue = self._id(move.what, "feature")
        self.deeds.append(plot.PlantClue(room=self.scene.id, hero=self._to(move), clue=clue, stalled=self.stalled))

    def threat(self, move: Move) -> None:
        threat = rows.named(self.viewer, Threat, self._id(move.what, "threat"))
        self.deeds.append(plot.Hasten(room=self.scene.id, threat=threat.id, taken=threat.taken))

    def quest(self, move: Move) -> None:
        quest = rows.named(self.viewer, Quest, self._id(move.what, "quest"))
        self.deeds.append(plot.MoveQuestOn(hero=self.hero, quest=quest.id, reached=len(quest.reached)))

    def feel(self, move: Move) -> None:
        if move.how not in errands.FEELINGS:
            raise Misfit(f"For feel, how is one of: {', '.join(errands.FEELINGS)}.")
        self.deeds.append(errands.Stir(npc=self._npc(move), emotion=move.how))

    def approach(self, move: Move) -> None:
        self.deeds.append(errands.WalkOver(npc=self._npc(move), to=self._to(move)))

    def leave(self, move: Move) -> None:
        self.deeds.append(errands.Leave(npc=self._npc(move), exit=self._id(move.what or move.to, "exit")))

    def arrive(self, move: Move) -> None:
        self.deeds.append(errands.ComeIn(npc=self._npc(move), room=self.scene.id))

    def give(self, move: Move) -> None:
        item = self._id(move.what, "item") if move.what else ""
        cp = 0 if item else max(move.count, 0) * trade.COINS["gp"]
        self.deeds.append(errands.Bestow(npc=self._npc(move), hero=self._to(move), item=item, cp=cp))

    def introduce(self, move: Move) -> None:
        if move.what not in NEWCOMERS or self.sheet.fighting:
            raise Misfit(f"Introduce one of these, and only outside a fight: {', '.join(NEWCOMERS)}.")
        self.asked.append(commission(*NEWCOMERS[move.what], self.scene.id, self._to(move)))

    def check(self, move: Move) -> None:
        hero = hero_in(self.scene, self._to(move))
        if move.what not in (*SKILLS, *ABILITIES) or move.how not in LEVELS or move.risk == "none":
            raise Misfit(f"A check needs a skill as what, a risk, and as how one of: {', '.join(LEVELS)}.")
        self.checks[hero.id] = call_on(hero.id, hero.row.name, move.what, cast(Level, move.how), move.risk)

    def encounter(self, move: Move) -> None:
        self.last.append(strife.Spring(room=self.scene.id, encounter=self._id(move.what, "encounter")))

    def attack(self, move: Move) -> None:
        self.attackers.append(self._npc(move))

    def monsters(self, move: Move) -> None:
        count = min(max(move.count, 1), MAX_COMBATANTS)
        self.bands.append(strife.Band(monster=move.what[:100], count=count, origin=self._origin(move.who)))

    def _origin(self, handle: str) -> Origin | None:
        if not handle:
            return None
        thing = self.sheet.get(handle, "exit", "threat", "person", "encounter")
        if thing.kind == "threat":
            return Origin(kind="threat", ref=rows.named(self.viewer, Threat, thing.id).key)
        if thing.kind == "encounter":
            return Origin(kind="encounter", ref=rows.named(self.viewer, PreparedEncounter, thing.id).key)
        return Origin(kind="exit" if thing.kind == "exit" else "summons", ref=thing.id)

    def surrender(self, move: Move) -> None:
        self.deeds.append(strife.GiveUp(npc=self._npc(move), standing="surrendered"))

    def flee(self, move: Move) -> None:
        self.deeds.append(strife.GiveUp(npc=self._npc(move), standing="fled"))

    def betray(self, move: Move) -> None:
        self.last.append(strife.TurnTraitor(npc=self._npc(move)))
