"""What a new hero sets out with."""

from characters.building.walk import walk
from rules.builds import Build


def starting_gear(build: Build) -> tuple[list[str], list[str], int]:
    """The slugs to equip, those to carry, each once for every copy, and gold pieces. A final build has none."""
    hero = walk(build)
    tools = {question.id: question.understood[:1] for question in hero.questions}
    equipped: list[str] = []
    carried: list[str] = []
    for giver, package in hero.packages:
        equipped += package.equipped
        for slug in package.carried:
            carried += tools.get(f"{giver.id}.tools", ()) if slug == "<tool>" else [slug]
    return equipped, carried, sum(package.gp for _, package in hero.packages)
