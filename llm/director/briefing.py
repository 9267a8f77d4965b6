"""What the world holds that a move may name, secrets included. Only what is within bounds now is offered."""

from collections.abc import Iterator

from characters.models import Item
from combat.fight import fight_in
from combat.models import PreparedEncounter
from llm.director import errands, plot, strife
from llm.director.directions import heroes_in
from llm.ndl.syntax import plain
from llm.prompting import Section, is_small
from llm.referee.sheet import Sheet, line
from llm.voice import clearance
from rules import directing, trade
from social import tales
from social.models.requests import Motive
from social.talk import company, motives
from world import stage
from world.companions import roster
from world.models import Quest
from world.scene import Occupant, Scene
from world.story import facts, questing, quests, threats

# A crowd is told by those nearest to the hero.
MOST_NPCS = 10
MOST_LISTED = 5


def scene_of(sheet: Sheet) -> Scene:
    return stage.room_or_focus(sheet.viewer, None)


def sections(sheet: Sheet, hero_id: str = "", *, stalled: bool = False) -> list[Section]:
    """As things stand for one hero, by default the first who is there. Once play has `stalled`, more is on offer."""
    scene = scene_of(sheet)
    hero = scene.get(hero_id) or next(iter(heroes_in(scene)), None)
    if hero is None:
        return []
    briefing = Briefing(sheet, hero, stalled)
    found = [
        Section("heroes", [briefing.hero(each) for each in scene.occupants if each.row.playable], worth=6, keep=1),
        Section("npcs", [briefing.npc(each) for each in briefing.npcs], worth=8, keep=3),
        Section("facts", list(briefing.facts()), worth=6, keep=1),
        Section("clues", list(briefing.clues()), worth=6 if stalled else 3, keep=int(stalled)),
        Section("quests", list(briefing.quests()), worth=4),
        Section("threats", list(briefing.threats()), worth=6 if stalled else 3, keep=int(stalled)),
        Section("encounters", list(briefing.encounters()), worth=3),
        Section("ways out", [] if is_small() else list(briefing.ways()), worth=2),
    ]
    return [each for each in found if each.lines]


def _short(text: str) -> str:
    return plain(text, 110 if is_small() else 400)


def noted(word: str, *texts: str) -> str:
    return f"{word}: {_short(', '.join(texts))}" if any(texts) else ""


class Briefing:
    def __init__(self, sheet: Sheet, hero: Occupant, stalled: bool) -> None:
        self.sheet, self.viewer, self.scene = sheet, sheet.viewer, hero.scene
        self.to, self.stalled = hero, stalled
        self.fight = fight_in(self.scene)
        others = (each for each in self.scene.occupants if not each.row.playable and each.can_act)
        self.npcs = sorted(others, key=lambda each: (each.row.unnamed, hero.feet_to(each)))[:MOST_NPCS]

    def person(self, who: Occupant) -> str:
        return self.sheet.name("person", who.id, who.row.name, at=who.at)

    def hero(self, who: Occupant) -> str:
        past = "" if is_small() else noted("past", who.row.backstory)
        return line(self.person(who), who.row.name, f"level {who.sheet.level}", noted("goal", who.row.goal), past)

    def npc(self, who: Occupant) -> str:
        minded = [motives.spec_of(each) for each in company.rows_of(Motive, who)]
        return line(
            self.person(who),
            who.row.name,
            self._stance(who),
            not company.can_talk(who) and "cannot speak",
            not who.sees(self.to) and f"does not see {self.person(self.to)}",
            who.placement.stealth is not None and "hiding",
            noted("wants", *(each.text for each in minded if each.kind == "want")),
            noted("fears", *(each.text for each in minded if each.kind == "fear")),
            noted("secret", who.row.secret),
            not is_small() and noted("nature", who.row.persona),
            strife.may_give_up(who) and "may surrender or flee",
            not is_small() and strife.may_betray(who) and "may betray",
            not is_small() and not self.fight and self._gifts(who),
        )

    def _stance(self, who: Occupant) -> str:
        if self.fight and self.to in self.fight.foes(who):
            return "fighting the heroes"
        feeling = f"{company.attitude(who, self.to)} to {self.person(self.to)}"
        return f"with the party; {feeling}" if roster.in_party(who) else feeling

    def _gifts(self, who: Occupant) -> str:
        if who.row.unnamed or not errands.is_generous(who, self.to):
            return ""
        coin = min(who.row.purse_cp, directing.gift_cp(self.to.sheet.level)) // trade.COINS["gp"]
        things = [self._item(each) for each in errands.spare(who, self.to)[:MOST_LISTED]]
        return noted("could give", *things, *[f"up to {coin} gp"] * bool(coin))

    def _item(self, item: Item) -> str:
        return self.sheet.name("item", item.id, item.name)

    def facts(self) -> Iterator[str]:
        known = {each.fact_id for each in tales.known(self.to)}
        for npc in (each for each in self.npcs if not each.row.unnamed and company.can_talk(each)):
            fresh = [each for each in clearance.cleared(npc, self.to) if each.fact_id not in known]
            for each in fresh[::-1][:MOST_LISTED]:
                handle = self.sheet.name("fact", each.fact_id, facts.as_known(each), stem=f"fact {each.fact.key}")
                yield line(handle, f"{self.person(npc)} may tell it", _short(facts.as_known(each)))

    def clues(self) -> Iterator[str]:
        for clue in [] if self.fight else plot.clues_for(self.to, stalled=self.stalled)[:MOST_LISTED]:
            handle = self.sheet.name("feature", clue.id, clue.name, stem=f"clue {len(self.sheet.things)}")
            yield line(handle, f"a hero notices {clue.name}")

    def quests(self) -> Iterator[str]:
        for quest in self.viewer.fetch(Quest.objects.filter(status__in=questing.OPEN)):
            spec, now, yours = quests.spec_of(quest), quests.current(quest), plot.is_left_to_judgement(quest, self.to)
            if now or yours:
                yield line(
                    self.sheet.name("quest", quest.id, spec.name, stem=f"quest {quest.key}"),
                    spec.name,
                    noted("to do", now.text) if now else noted("not begun", spec.summary or spec.name),
                    "yours to move on" if yours else "moves by itself",
                    not is_small() and noted("secret", spec.secret),
                )

    def threats(self) -> Iterator[str]:
        for threat in plot.looming(self.scene)[:MOST_LISTED]:
            spec = threats.spec_of(threat)
            step = spec.steps[threat.taken]
            told = step.note or next((each.text for each in step.signs), "something happens")
            yield line(
                self.sheet.name("threat", threat.id, spec.name, stem=f"threat {threat.key}"),
                spec.name,
                not is_small() and noted("goal", spec.goal),
                noted("next step", told) if plot.can_hasten(threat, self.scene) else "must wait for its hour",
            )

    def encounters(self) -> Iterator[str]:
        for row in self.viewer.fetch(PreparedEncounter.objects.filter(room=self.scene.id)):
            handle = self.sheet.name("encounter", row.id, str(row), stem=f"encounter {row.key}")
            if row.finished:
                yield line(handle, row, "over for good")
            elif not self.fight and strife.is_ready(row, self.scene):
                yield line(handle, row, "ready to spring")

    def ways(self) -> Iterator[str]:
        near = errands.next_door(self.scene)
        for door in errands.ways_out(self.scene):
            handle = self.sheet.name("exit", door.row.id, door.called, at=door.at, stem=door.direction)
            there = [each for each, way in near.items() if way == door][:MOST_LISTED]
            people = (f"{self.person(e)} ({_short(e.row.secret or e.row.description or e.row.name)})" for e in there)
            yield line(handle, door.called, there and f"next door: {', '.join(people)}")
