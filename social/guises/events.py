from campaigns.events import roll_data
from campaigns.happenings import Event, Line
from campaigns.perception import Eye, Who
from rules.dice import Roll
from rules.wording import sentence
from world.events import SIGHT

LOOKS = (*SIGHT, "journal")


class Changed(Event, frozen=True):
    """Only those who know whose guise it is are told."""

    entry_type = "guise"
    stale = LOOKS
    importance = 5
    narrated = True
    wearer: Who
    looks: str
    on: bool

    def tell(self, eye: Eye) -> Line:
        act = f"{eye.does(self.wearer, 'put')} on" if self.on else f"{eye.does(self.wearer, 'drop')}"
        return Line(f"{act} the guise of {self.looks}.", {"id": eye.id(self.wearer), "on": self.on})


class Recognised(Event, frozen=True):
    entry_type = "guise"
    stale = LOOKS
    importance = 8
    observer: Who
    # As the observer has them, since the wearer may be far away.
    looks: str
    name: str
    face: str

    def tell(self, eye: Eye) -> Line:
        text = f"{eye.does(self.observer, 'see')} through a disguise: {self.looks} is {self.name}."
        return Line(text, {"guise": self.face})


class Unmasked(Event, frozen=True):
    entry_type = "guise"
    importance = 7
    narrated = True
    by: Who
    wearer: Who
    found: bool

    def tell(self, eye: Eye) -> Line:
        outcome = "A disguise comes away." if self.found else "There is no disguise."
        text = f"{eye.does(self.by, 'look')} {eye.name(self.wearer)} over. {outcome}"
        return Line(text, {"id": eye.id(self.wearer)})


class Scrutinised(Event, frozen=True):
    entry_type = "roll"
    by: Who
    other: Who
    roll: Roll

    def tell(self, eye: Eye) -> Line:
        text = f"{eye.does(self.by, 'look')} hard at {eye.name(self.other)}: {self.roll.arithmetic}."
        return Line(text, roll_data(self.roll, eye.label(self.by), you=eye.character == self.by.id))


class NothingAmiss(Event, frozen=True):
    """The same whether there is no guise or a good one."""

    other: Who

    def tell(self, eye: Eye) -> Line:
        return Line(f"{sentence(eye.name(self.other))} seems to be no one else.")
