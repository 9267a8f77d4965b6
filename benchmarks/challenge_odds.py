"""The odds of talking someone round, for each tier and severity, by simulation through the rules alone.

The asker is regarded neutrally, and tries until the NPC agrees or closes the subject for the day. With leverage, the
first two attempts have advantage, as from one want and one fear.
"""

import argparse
from statistics import mean

from rules import challenges, checks, regard
from rules.challenges import SEVERITIES, TIERS, Meter, Severity
from rules.dice import Dice, Modifier, SeededDice

BONUSES = (0, 5, 10)
LEVERS = 2


def attempts_to_win(tier: str, severity: Severity, bonus: int, levers: int, dice: Dice) -> int | None:
    meter, dc, attempts = Meter.of(tier, severity), challenges.dc(tier, severity, regard.START), 0
    while not meter.terms:
        if meter.closes or (meter.single and attempts):
            return None
        roll = checks.d20(dice, [Modifier(label="Skill", value=bonus)], checks.edge(attempts < levers, False))
        meter, attempts = meter.after(roll.total, dc), attempts + 1
    return attempts


def odds(tier: str, severity: Severity, bonus: int, levers: int, runs: int, dice: Dice) -> str:
    wins = [won for _ in range(runs) if (won := attempts_to_win(tier, severity, bonus, levers, dice))]
    return f"{len(wins) / runs:.0%} ({mean(wins):.1f})" if len(wins) / runs >= 0.005 else "0%"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5_000, help="challenges for each cell")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    dice, columns = SeededDice(options.seed), [(bonus, levers) for levers in (0, LEVERS) for bonus in BONUSES]
    heads = [f"+{bonus}{', leverage' if levers else ''}" for bonus, levers in columns]
    print(f"| Severity | Tier | HP | DC | {' | '.join(heads)} |\n{'|---' * (len(heads) + 4)}|")
    for severity in SEVERITIES:
        for tier in TIERS:
            hp = "one check" if challenges.takes_one_check(tier, severity) else challenges.pool(tier, severity)
            cells = (odds(tier, severity, bonus, levers, options.runs, dice) for bonus, levers in columns)
            print(f"| `{severity}` | {tier} | {hp} | {challenges.base_dc(tier, severity)} | {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
