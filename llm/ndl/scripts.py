"""Events as a script: who is in it, then a statement for each."""

import json
from collections.abc import Iterable, Sequence

from pydantic import BaseModel

from campaigns.happenings import Event
from campaigns.perception import Eye
from campaigns.turn import Turn
from combat.events import AttackRolled
from llm.ndl import forms
from llm.ndl.syntax import LONGEST_TEXT, Handles, Phrase, chain, term
from world.harm import Harmed

MOST_EVENTS = 40
# Below this, an event with no form of its own is bookkeeping, such as a step or a damage roll.
LEAST_IMPORTANCE = 3
SHORTEST_NAME = 20

type Seen = tuple[Event, Eye]


class Script(BaseModel, frozen=True):
    cast: list[Phrase]
    statements: list[Phrase]

    @property
    def lines(self) -> list[str]:
        return self._lines(LONGEST_TEXT)

    def spelt(self) -> str:
        return "\n".join(self.lines)

    def _lines(self, longest: int) -> list[str]:
        return [each.spelt(longest) for each in (*self.cast, *self.statements)]

    def within(self, size: int, longest_line: int) -> list[str]:
        """Its lines, for a prompt. The longest texts are cut first, then the names, and only then the oldest events."""
        script, longest = self, LONGEST_TEXT
        while True:
            lines = script._lines(longest)
            if len(json.dumps(lines)) <= size and all(len(line) <= longest_line for line in lines):
                return lines
            if not longest:
                script = Script(cast=[], statements=script.statements[1:])
            elif (longest := longest * 3 // 4) < SHORTEST_NAME:
                # A handle says as much as the stump of a name would.
                script = Script(cast=[], statements=script.statements)

    def then(self, later: "Script") -> "Script":
        """Two commands' events as one script. A handle is made from a label, so it means the same in both."""
        cast = list(dict.fromkeys([*self.cast, *later.cast]))
        return Script(cast=cast, statements=[*self.statements, *later.statements][-MOST_EVENTS:])


def of(turn: Turn, events: Iterable[Seen], audience: Sequence[str]) -> Script:
    """`audience` holds the characters through whom the events were perceived."""
    handles, statements = Handles(), list[Phrase]()
    last: Seen | None = None
    for event, eye in events:
        if isinstance(event, Harmed) and last and _struck(last, event, eye):
            statements[-1] = chain(statements[-1], forms.wound(event))
        else:
            statements.append(forms.render(forms.Telling(turn, event, eye, audience, handles)))
        last = event, eye
    cast = [term("who", Phrase(handle), name) for handle, name in handles.names.items()]
    return Script(cast=cast, statements=statements)


def worth_telling(event: Event) -> bool:
    return type(event) in forms.FORMS or event.importance >= LEAST_IMPORTANCE


def _struck(blow: Seen, harmed: Harmed, eye: Eye) -> bool:
    """Whether a hit and the harm after it are seen to be one thing."""
    attack, saw_the_blow = blow
    if not isinstance(attack, AttackRolled) or attack.outcome == "miss":
        return False
    return attack.target == harmed.target and all(each.id(harmed.target) for each in (saw_the_blow, eye))
