"""An adventure's quests and its threat, in the pack format."""

from typing import Any

from llm.author.adventure.shapes import Brief, Draft, Goal, Quest
from rules import adventures

type Data = dict[str, Any]

THREAT = "threat"
CONDITIONS = {
    "reach": "in_room",
    "talk": "talking_to",
    "learn": "knows",
    "use": "used",
    "carry": "carries",
    "win": "won",
}


def truce(fight: str) -> str:
    return f"truce_in_{fight}"


def quests(draft: Draft, brief: Brief) -> list[Data]:
    listed = draft.quests.quests if draft.quests else []
    return [_quest(each, number, draft, brief) for number, each in enumerate(listed)]


def _quest(quest: Quest, number: int, draft: Draft, brief: Brief) -> Data:
    """The first is the main one. It begins at once, stops the threat when it is done, and fails if that comes first."""
    main = number == 0
    raced = main and draft.threat is not None
    steps: list[Data] = [
        {"key": f"step-{place}", "text": goal.text, "until": _until(goal, draft)}
        for place, goal in enumerate(quest.steps, 1)
    ]
    end = {"ends": "done", "then": [{"stop_threat": THREAT}] if raced else []}
    endings = [end | {"key": "ending", "text": quest.ending}]
    if quest.other_ending_if_known and quest.other_ending:
        when = [*steps[-1]["until"], {"any_hero": {"knows": quest.other_ending_if_known}}]
        steps[-1]["branches"] = [{"when": when, "to": "other-ending"}]
        endings.append(end | {"key": "other-ending", "text": quest.other_ending})
    return quest.model_dump(include={"name", "summary", "failure"}) | {
        "key": f"quest-{number + 1}",
        "main": main,
        "secret": draft.plan.truth if main else "",
        "requires": [{"talking_to": quest.giver}] if quest.giver and not main else [],
        "stages": steps + endings,
        "fails_when": [{"threat": {"threat": THREAT, "status": "fulfilled"}}] if raced else [],
        "reward": adventures.reward(brief.level, brief.heroes, main=main),
    }


def _until(goal: Goal, draft: Draft) -> list[Data]:
    """A step is also over when play has put it out of reach, so that no quest waits for ever."""
    ways: list[Data] = [{CONDITIONS[goal.until]: goal.target}]
    if goal.until == "talk":
        ways.append({"dead": goal.target})
    for fight in (each for each in draft.battles if (goal.until, goal.target) == ("win", each.key)):
        ways.append({"flag": truce(fight.key)})
        ways += [] if fight.monsters else [{"dead": fight.leader}]
    if goal.until == "learn" and all(each.teaches != goal.target for each in draft.found.features):
        sources = [key for key, person in draft.people.items() if goal.target in person.teaches]
        ways.append({"all": [{"dead": key} for key in sources]})
    return [{"any": ways}] if len(ways) > 1 else ways


def threats(draft: Draft) -> list[Data]:
    if draft.threat is None:
        return []
    steps = [
        {
            "minutes": 60 * min(max(each.hours, adventures.SOONEST_HOURS), adventures.LATEST_HOURS),
            "note": each.note,
            "signs": [{"text": each.sign}],
        }
        for each in draft.threat.steps
    ]
    return [{"key": THREAT, "name": draft.threat.name, "goal": draft.threat.goal, "steps": steps}]
