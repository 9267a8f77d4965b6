"""Activities: what a spell, a feature, an item or a monster's action does, as a small tree for one interpreter."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from rules.abilities import Ability
from rules.conditions import Condition
from rules.damage import DamageType
from rules.formulas import Formula
from rules.grid import Direction
from rules.tags import Conditional, Data, Tags, keyed, one_or_many
from rules.traits import Trait

Label = Annotated[str, Field(max_length=100, pattern=r"^[^\x00-\x1f]*$")]
Feet = Annotated[int, Field(ge=0, le=100_000)]
Conditions = Annotated[tuple[Condition, ...], BeforeValidator(one_or_many)]
Shape = Literal["sphere", "cube", "cone", "line", "wall", "emanation"]
# When an activity is offered to, or happens for, whoever has it. "The other" is then its target.
Moment = Literal[
    "turn-start",
    "turn-end",
    "source-turn-start",  # For an effect's activity: the turn of whoever left it.
    "source-turn-end",
    "other-turn-start",  # The other, a foe within range, starts a turn.
    "legendary",  # Another creature's turn has ended. Just one of these is used, aimed as its owner likes.
    "initiative",
    "short-rest",
    "long-rest",
    "hit",  # They hit the other with an attack. Its `damage` joins the hit's; the rest follows the damage.
    # The other's attack roll has hit them, and is judged again afterwards. It also comes before other damage (`harm`,
    # `falling`) and a spell aimed at them (its `power:`), but only for an activity whose `any` names that.
    "struck",
    "missed",  # Their attack missed the other.
    "evaded",  # The other's attack missed them.
    "softened",  # A trait of theirs, named by its `power:`, lessened the other's damage.
    "damaged",  # They took damage from the other.
    "kill",  # They dropped the other to 0 HP.
    "foe-fell",  # Somebody else dropped the other, a foe within range, to 0 HP.
    "died",
    "failed",  # They failed a d20 test, which `adjust` or `reroll` may change.
    "foe-succeeded",  # The other, within range, made an attack roll or a check, which `adjust` may change.
    "foe-damaging",  # The other, within range, has rolled damage, which `adjust` may change.
    "rolled-one",  # A die of the damage that they have rolled shows a 1, which `reroll` may change.
    "foe-casting",  # The other, within range, is casting a spell, which `counter` stops.
]


Ending = Literal[
    "attack",
    "cast",
    "harm",
    "save",
    "check",
    "attacked",
    "damaged",
    "used",
    "incapacitated",
    "moved",
    "shaken",
    "source-down",
    "ally-damaged",
]


class Target(Conditional, frozen=True):
    """`when`, `any` and `unless` read the target's tags: a chosen one that fails is refused, and an area skips them.

    A sphere or cube lies around a point within range. A cone or line starts at the user and aims at a point, as does a
    cube when the range is 0. An emanation surrounds the user. A wall is a line through the point, square to the user's
    line of sight. `size` is a radius, a side or a length.
    """

    who: Literal["self", "creatures", "others", "allies", "foes", "dead", "point"] = "creatures"
    count: Formula = "1"
    # Whether one creature may be chosen more than once, as for darts and rays. Spare ones go to those named, in turn.
    repeat: bool = False
    area: Shape | None = None
    size: Formula = "0"
    width: Feet = 5


class Outcome(Conditional, frozen=True):
    """One thing that happens to each target, if its tags hold of the use and of that target as "the other"."""

    # Happens to the user instead; at the top of an activity, just once however many targets there are.
    to_self: bool = False
    # Happens also to everyone within so many feet of a target.
    around: Feet = 0
    # Happens only to a target with at most, or with more than, so many HP.
    hp_at_most: int | None = None
    hp_above: int | None = None
    # Happens only so many times in a hundred.
    chance: int = Field(100, ge=0, le=100)
    # Under a `lot`, the lowest and the highest face on which it happens.
    faces: tuple[int, int] | None = None


class AttackRoll(Outcome, frozen=True):
    kind: Literal["attack"]
    melee: bool = False
    bonus: Formula = "hit"
    hit: "Outcomes" = ()
    miss: "Outcomes" = ()
    # A miss deals half of the damage under `hit`.
    half: bool = False
    # How many times, on two like damage dice, it goes on to the nearest fresh foe within 30 ft of its target.
    leaps: Formula = "0"


class WeaponAttack(Outcome, frozen=True):
    """An attack from the user's sheet, with traits for this attack alone.

    With no id it is the first that reaches, and one used this turn comes before the rest.
    """

    kind: Literal["weapon_attack"]
    using: Label = ""
    # It is one that has all of these tags.
    wielding: Tags = ()
    # Its damage takes no ability modifier, unless that is negative.
    unmodified: bool = False
    traits: tuple[Trait, ...] = ()


class Save(Outcome, frozen=True):
    """With several abilities the target uses its best."""

    kind: Literal["save"]
    ability: Annotated[tuple[Ability, ...], BeforeValidator(one_or_many), Field(min_length=1)]
    dc: Formula = "dc"
    fail: "Outcomes" = ()
    success: "Outcomes" = ()
    # The user's allies fail without a roll.
    willing: bool = False
    # What else happens on a failure by 5 or more.
    badly: "Outcomes" = ()
    # For so many seconds after a success, the target is spared this power of this user's.
    inures: int = Field(0, ge=0)
    # A success takes half of the damage under `fail`.
    half: bool = False
    # Cover adds to a Dexterity save, unless this is false.
    cover: bool = True
    # It is a check with this skill, or with the bare ability if empty, rather than a saving throw.
    check: Label | None = None
    # The target has advantage, or disadvantage, if any of these hold of it as "the other".
    advantage: Tags = ()
    disadvantage: Tags = ()


class Pick(Outcome, frozen=True):
    """The user chooses one creature that they see, to whom `do` happens. With only one to choose, nobody is asked."""

    kind: Literal["pick"]
    prompt: Label = ""
    who: Literal["creatures", "others", "allies", "foes"] = "foes"
    range: Feet | None = None
    # It is next to the target, or in the activity's area.
    where: Literal["anywhere", "beside", "inside"] = "anywhere"
    # The dice choose.
    random: bool = False
    do: "Outcomes"


class Lot(Outcome, frozen=True):
    """Each target rolls a die, and those of `do` happen whose `faces` it falls among."""

    kind: Literal["lot"]
    sides: int = Field(ge=2, le=100)
    do: "Outcomes"


class Damage(Outcome, frozen=True):
    """Neighbouring ones land as one blow. Outside an attack it is rolled once for all targets."""

    kind: Literal["damage"]
    amount: Formula
    # On a `hit` or `softened`, no type means that of the attack.
    type: DamageType | None = None
    # The share of the damage dealt that the user regains.
    drain: float = Field(0, ge=0, le=1)
    # Each die that shows its highest face adds another, up to so many.
    explodes: Formula = "0"
    # The target's HP maximum falls by as much, until a long rest.
    withers: bool = False
    # On a `hit`, it takes the place of the attack's own first damage.
    instead: bool = False


class Heal(Outcome, frozen=True):
    kind: Literal["heal"]
    amount: Formula
    temporary: bool = False
    # Up to so many of the user's hit dice, the largest first, are spent and added.
    hit_dice: Formula = "0"
    # The amount is one pool for all targets, and it lifts nobody above this share of their maximum.
    shared: bool = False
    up_to: float = Field(1, gt=0, le=1)


class Wear(Outcome, frozen=True):
    """Lowers a number, more each time, until a long rest. A creature dies whose score would fall to 0."""

    kind: Literal["wear"]
    of: Ability | Literal["ac", "hp_max"]
    amount: Formula
    name: Label = ""
    # No rest undoes it.
    until_ended: bool = False


class Purge(Data, frozen=True):
    """So much damage from the bearer in one turn, and whoever left the effect saves or lets go of all whom it holds."""

    damage: int = Field(ge=1)
    dc: int = Field(ge=1, le=50)


class Effect(Outcome, frozen=True):
    """Lasts until the first of its ends. With neither `seconds` nor `until`, a spell's lasts as long as the spell does.

    Anything else with neither lasts until a long rest. A power leaves one effect of a name on a bearer: the newest.
    """

    kind: Literal["effect"]
    name: Label = ""
    conditions: Conditions = ()
    traits: tuple[Trait, ...] = ()
    # What the bearer can do, or what happens to them, meanwhile. They keep this use's `dc`, `mod` and so on.
    activities: "Activities" = ()
    seconds: Formula | None = None
    # The start or end of the user's or the bearer's next turn, or the end of this one.
    until: Literal["user-start", "user-end", "bearer-start", "bearer-end", "turn-end"] | None = None
    # `attack`, `cast`, `save`, `check`, `attacked` and `damaged` are the bearer's next. `used` is when one of its
    # traits or activities has counted. `incapacitated` and `moved` are the bearer's too.
    # `harm` is the bearer dealing damage, and `ally-damaged` their seeing an ally take some.
    # `shaken` is a neighbour's action, and `source-down` whoever left it being incapacitated or gone.
    ends_on: Annotated[tuple[Ending, ...], BeforeValidator(one_or_many)] = ()
    # How many uses of its activities `used` stands for.
    times: int = Field(1, ge=1, le=1000)
    # It ends when the bearer is farther than this from whoever left it.
    within: Feet | None = None
    # What happens to the bearer when it ends.
    after: "Outcomes" = ()
    curse: bool = False
    # The bearer repeats this save at the end of each of its turns, and a success ends the effect.
    save_ends: Ability | None = None
    # It outlasts a long rest.
    until_ended: bool = False
    # Each user leaves one of their own on a bearer, in place of replacing another's.
    personal: bool = False
    # It outlives the concentration of the spell that left it.
    lingers: bool = False
    # How many creatures one user can have under it at once, and an attack that the user cannot make meanwhile.
    most: int | None = Field(None, ge=1)
    occupies: Label = ""
    purge: Purge | None = None


class Zone(Outcome, frozen=True):
    """The activity's area stays, for `seconds` or as long as the spell does. An emanation follows its user."""

    kind: Literal["zone"]
    name: Label = ""
    seconds: Formula | None = None
    who: Literal["creatures", "others", "allies", "foes"] = "creatures"
    # What holds for those inside, while they are.
    conditions: Conditions = ()
    traits: tuple[Trait, ...] = ()
    difficult: bool = False
    # A step towards its user is slowed, even in the air. A slowed step costs so many times its length.
    headwind: bool = False
    slows: int = Field(2, ge=1, le=10)
    # It moves as its user does.
    follows: bool = False
    # A weapon's missile that would cross it misses.
    deflects: bool = False
    # Nobody is seen through it, and no power is aimed through it.
    opaque: bool = False
    solid: bool = False
    # Those of whom one of these holds, as "the other", cannot walk into it.
    bars: tuple[Conditional, ...] = Field((), max_length=10)
    # It lies on the ground, and does nothing to a flier.
    ground: bool = False
    # How far it moves away from its user at the start of each of their turns.
    drift: Feet = 0
    # When `do` happens to someone inside: at most once a turn, except `step`, which is for every 5 ft walked.
    at: Annotated[tuple[Literal["enter", "turn-start", "turn-end", "step"], ...], BeforeValidator(one_or_many)] = ()
    do: "Outcomes" = ()


class Cure(Outcome, frozen=True):
    """Ends conditions, and the effects that bring them. Exhaustion goes down by one level."""

    kind: Literal["cure"]
    conditions: Conditions


class Revive(Outcome, frozen=True):
    kind: Literal["revive"]
    hp: Formula = "1"
    within_seconds: int | None = None


class Shift(Outcome, frozen=True):
    """`push` moves the target away from the user, or nearer if negative. `teleport` takes the user to the point.

    With `flee` and `approach` the target walks from or towards the power's source, by default as far as its speed.
    With `wander` it walks in a random direction.
    `leap` takes the user to the point through the air, which provokes attacks as a walk does.
    """

    kind: Literal["push", "teleport", "leap", "flee", "approach", "wander"]
    feet: Formula = "0"


class March(Outcome, frozen=True):
    """The target spends what movement it can on walking that way, by the safest route."""

    kind: Literal["march"]
    heading: Direction


class Advance(Outcome, frozen=True):
    """The user walks towards the nearest target until it is in reach, on movement that the power gives."""

    kind: Literal["advance"]
    # So many feet, or else this share of its speed.
    feet: Feet = 0
    share: float = Field(1, gt=0, le=10)
    away: bool = False
    teleport: bool = False
    # It provokes no opportunity attacks.
    safely: bool = False
    # What happens at its end to targets beside the user, or to everyone within `shakes` feet.
    do: "Outcomes" = ()
    shakes: Feet = 0

    def distance(self, pace: int) -> int:
        return self.feet or int(pace * self.share)


class Invoke(Outcome, frozen=True):
    """Uses another of the user's powers on the targets, or casts a spell at them, with no further cost."""

    kind: Literal["invoke"]
    power: Label
    option: Label = ""
    level: int = Field(0, ge=0, le=9)
    # In place of its own.
    dc: int = Field(0, ge=0, le=50)


class Summon(Outcome, frozen=True):
    """Creatures appear at the point, or beside the user, and serve them for `seconds` or as long as the spell lasts."""

    kind: Literal["summon"]
    monster: Label
    count: Formula = "1"
    # They have these meanwhile, with this use's `hit`, `up` and so on.
    traits: tuple[Trait, ...] = ()
    seconds: Formula | None = None
    ends_on: Annotated[tuple[Ending, ...], BeforeValidator(one_or_many)] = ()
    until_rest: bool = False
    # A user has one of a role, such as `familiar`: the newest.
    role: Label = ""
    # It rolls initiative, in place of acting right after the user.
    own_initiative: bool = False
    # One rises from each corpse that is targeted. It leaves a body, and outlasts its service.
    raised: bool = False


class Order(Outcome, frozen=True):
    """The user's summoned creature of a role attacks the target, even if it otherwise cannot."""

    kind: Literal["order"]
    role: Label
    takes: Literal["reaction", "nothing"] = "reaction"


class Show(Outcome, frozen=True):
    """Rolls dice for all to see, and changes nothing."""

    kind: Literal["roll"]
    amount: Formula


class Gain(Outcome, frozen=True):
    """Something more this turn, in a fight. `movement` is `amount` feet; `halt` gives up what movement is left.

    `slip` is half the speed, which provokes no opportunity attacks. `sustain` meets the rule `upkeep`.
    """

    kind: Literal["gain"]
    what: Literal["action", "dash", "disengage", "dodge", "movement", "slip", "halt", "sustain"]
    amount: Formula = "0"


class Restore(Outcome, frozen=True):
    """Gives back uses of a resource. `slot-3` is a slot of that level, and `slots` that many levels, highest first."""

    kind: Literal["restore"]
    resource: Label
    amount: Formula = "1"
    highest: int = 9
    # It may go above the maximum, until a long rest.
    beyond: bool = False


class Learn(Outcome, frozen=True):
    """Tells the user, and nobody else, where the targets are, that and their creature types, or their defences.

    `magic` and `hallows` are what is magical, or consecrated or desecrated, in the area. `surroundings` is what those
    whom this power has marked can see, wherever they are.
    """

    kind: Literal["learn"]
    what: Literal["places", "types", "defences", "magic", "hallows", "surroundings"]


class Adjust(Outcome, frozen=True):
    """Adds to the roll that set this activity off."""

    kind: Literal["adjust"]
    amount: Formula
    # The use is given back if the test fails all the same.
    refunded: bool = False


class Plain(Outcome, frozen=True):
    """`end` ends the effect that this activity came with, `dispel` spells up to the slot's level (higher ones on a
    check), and `move_zone` puts this power's zone at the point. `distract` ends concentration, `uncurse` curses, and
    `rest` gives back what a short rest does. `drop` has the target let fall what it wields. `swap` trades
    places with it in the order of initiative. `knock` unlocks the nearest lock in range, and `seal` locks the nearest
    door. `release` ends what this power has left on others, and `fell` drops the target to 0 HP.
    `redirect` trades places with the target, who takes the attack that set it off.
    `rouse` brings round someone who was knocked out. `ruling` puts the power's text to the DM.
    """

    kind: Literal[
        "stabilise",
        "rouse",
        "kill",
        "exhaust",
        "end",
        "dispel",
        "distract",
        "uncurse",
        "counter",
        "reroll",
        "move_zone",
        "rest",
        "drop",
        "swap",
        "knock",
        "seal",
        "release",
        "fell",
        "redirect",
        "ruling",
    ]


Branching = AttackRoll | WeaponAttack | Save | Pick | Lot | Advance | Invoke | Summon | Order
Telling = Show | Learn
Bodily = Damage | Heal | Wear | Cure | Revive
AnyOutcome = Branching | Telling | Bodily | Effect | Zone | Shift | March | Gain | Restore | Adjust | Plain
Outcomes = Annotated[
    tuple[Annotated[AnyOutcome, Field(discriminator="kind"), BeforeValidator(keyed)], ...], Field(max_length=30)
]


class Spend(Data, frozen=True):
    """`resource` is the slug of a power that has uses, by default this one; or `slot`, for any spell slot."""

    resource: Label = ""
    amount: Formula = "1"
    # The user chooses how much, up to what is left. It is then `spent`.
    chosen: bool = False


class Activity(Conditional, frozen=True):
    """Its own `when`, `any` and `unless` say when it can be used, or when its `trigger` counts.

    A spell's activities take their time and range from the spell unless they give their own.
    """

    id: Label = ""
    name: Label = ""
    # `attack` takes the place of one attack of the Attack action.
    takes: Literal["action", "bonus", "reaction", "attack", "nothing"] | None = None
    minutes: int | None = Field(None, ge=0, le=100_000)
    trigger: Moment | None = None
    # A triggered activity that costs nothing simply happens, unless it is `optional`. One that is `opt_in` is a reroll,
    # a swap or added dice: it is off in a pack's build until a player turns it on. For a hero, so is any other choice
    # that follows a roll.
    optional: bool = False
    opt_in: bool = False
    # What its switch starts at, for a hero whose options are on.
    usually: Literal["always", "ask", "never"] = "ask"
    # There is one for each melee weapon in hand, which the `bond` of its effect names.
    per_weapon: bool = False
    # The feet of movement that it costs.
    moves: Feet = 0
    once_a_turn: bool = False
    # Not again until its user's next turn starts.
    once_a_round: bool = False
    spends: Spend | None = None
    # On a `hit`, it gives up so many of the dice that another power, its `resource`, has added to the damage.
    forgoes: Spend | None = None
    # It can be used from this level of the character's.
    from_level: int = 0
    x: Formula = "0"
    range: Feet | None = None
    # Its range is measured from this power's zone.
    from_zone: bool = False
    # How long the spell lasts, when that depends on the casting.
    seconds: Formula | None = None
    # A spell that takes concentration takes none when this comes to 0.
    concentrates: Formula = "1"
    target: Target = Target(who="self")
    do: Outcomes

    @property
    def legendary(self) -> bool:
        return self.trigger == "legendary"


def _expanded(written: Any) -> Any:
    """An activity with `each: [acid, cold]` is one for each value, which stands wherever it has a `$`."""
    if not isinstance(written, list | tuple):
        return written
    activities = []
    for one in written:
        if isinstance(one, dict) and isinstance(one.get("each"), list):
            shared = {"id": "$"} | {name: value for name, value in one.items() if name != "each"}
            activities += [_with(shared, str(value)) for value in one["each"][:MOST_ACTIVITIES]]
        else:
            activities.append(one)
    return activities


def _with(written: Any, value: str) -> Any:
    if isinstance(written, dict):
        return {name: _with(each, value) for name, each in written.items()}
    if isinstance(written, list):
        return [_with(each, value) for each in written]
    return written.replace("$", value) if isinstance(written, str) else written


MOST_ACTIVITIES = 60
Activities = Annotated[tuple[Activity, ...], BeforeValidator(_expanded), Field(max_length=MOST_ACTIVITIES)]

for _model in (AttackRoll, Save, Pick, Lot, Advance, Effect, Zone, Activity):
    _model.model_rebuild()
