"""One pass over a build, level by level, which asks each question in turn and gives the hero what is chosen."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import cast

from characters.building import scores
from characters.building.asking import Asker, Fill
from characters.building.forms import STEPS, UNKNOWN, Problem, Question, Step
from characters.building.hero import Giver, Hero, Learnt
from characters.building.menus import PREREQUISITE_SCORE, Described
from characters.building.spell_menus import spell_in
from characters.compendium.classes import SUBCLASS_LEVEL, HeroClass, Package, at_level, class_slugs, hero_class
from characters.compendium.hero_features import Ask, feat_slugs, feature, title
from characters.compendium.library import SRD, Library
from characters.compendium.origins import background, background_slugs, species, species_slugs
from characters.compendium.source import known
from rules.abilities import ABILITIES, SKILLS
from rules.builds import Build
from rules.errors import RuleError
from rules.tags import Size
from rules.traits import Bound
from rules.workings import LABELS

LANGUAGES = Ask.model_validate(
    {"kind": "language", "id": "languages", "label": "Languages besides Common", "count": 2, "of": "standard-languages"}
)
EPIC_LEVEL = 19
MAGICAL_SECRETS = ("bard", "cleric", "druid", "wizard")


def questions(build: Build, library: Library = SRD) -> list[Question]:
    """All that the build is asked as it stands, by step. An answer may bring more."""
    return sorted(walk(build, library).questions, key=lambda question: STEPS.index(question.step))


def walk(build: Build, library: Library = SRD, fill: Fill | None = None) -> Hero:
    """It never refuses: what names nothing is left out, and what is illegal counts, since a DM may allow it."""
    hero = Hero(build, scores.starting(build))
    asker, written = Asker(hero, library, fill), build.written
    hero.extra_feats = _read(hero, "feats", "features", build.feats, lambda slug: known("feat", slug, feat_slugs()))
    hero.extra_spells = _read(hero, "spells", "spells", build.spells, lambda slug: spell_in(library, slug).slug)
    if not written.classes:
        menu = Described("class", class_slugs(), lambda slug: (hero_class(slug).name, hero_class(slug).pitch))
        first = asker.put("class", "class", "Class", "What they do best.", menu, given=[build.class_])
        hero.classes = [hero_class(slug) for slug in first] * (build.level - len(build.multiclass))
        hero.classes += _read(hero, "multiclass", "class", build.multiclass, hero_class)
    if build.method != "final":
        menu = Described("method", list(scores.METHODS), scores.METHODS.__getitem__)
        asker.put("method", "abilities", "Ability scores", "How to find the six.", menu, given=[build.method])
    else:
        hero.train("Skills", [f"skill:{each}" for each in _read(hero, "skills", "skills", build.skills, _skill)])
    experts = _read(hero, "written.expertise", "skills", written.expertise, _skill)
    hero.train("Expertise", [f"skill:{each}" for each in experts], expert=True)
    hero.train("Saves", [f"save:{ability}" for ability in written.saves])
    _background(asker)
    _species(asker)
    reached: Counter[str] = Counter()
    for at, class_ in enumerate(hero.classes, start=1):
        reached[class_.slug] += 1
        _level(asker, Giver(class_.slug, class_.name, at, class_, ability=class_.ability), reached[class_.slug])
    for slug in hero.extra_feats:
        asker.gain(slug, Giver("feats", "Feat", min(build.level, build.final_at or build.level)))
    asker.finish()
    had = {each.spell for each in hero.spells}
    hero.extra_spells = [slug for slug in dict.fromkeys(hero.extra_spells) if slug not in had]
    caster = next((class_ for class_ in hero.classes if class_.casting != "none"), None)
    extra = Giver(
        "spells", "As written", class_=caster, ability=written.casting or (caster.ability if caster else None)
    )
    hero.spells += [Learnt(slug, extra) for slug in hero.extra_spells]
    return hero


def _skill(slug: str) -> str:
    return known("skill", slug, SKILLS)


def _read[T](hero: Hero, where: str, step: Step, slugs: Iterable[str], find: Callable[[str], T]) -> list[T]:
    found = []
    for slug in slugs:
        try:
            found.append(find(slug))
        except RuleError as error:
            hero.problems.append(Problem(where, UNKNOWN, error.detail, step))
    return found


def _background(asker: Asker) -> None:
    hero, build = asker.hero, asker.hero.build
    if build.written.background or (build.method == "final" and not build.background):
        return

    def about(slug: str) -> tuple[str, str]:
        found = background(slug)
        raised, skills = ", ".join(LABELS[each] for each in found.abilities), " and ".join(map(title, found.skills))
        return found.name, f"Raises {raised}. {skills}. {feature(found.feat).name}."

    fitting = [*(hero.classes[0].backgrounds if hero.classes else ()), *background_slugs()]
    fitting = [slug for slug in fitting if set(background(slug).skills).isdisjoint(build.skills)]
    menu, given = (
        Described("background", background_slugs(), about, fitting),
        [build.background] * bool(build.background),
    )
    for slug in asker.put("background", "origin", "Background", "Their life so far.", menu, given=given)[:1]:
        found = background(slug)
        giver = Giver("background", found.name)
        hero.train(found.name, [*(f"skill:{each}" for each in found.skills), *(f"tool:{each}" for each in found.tools)])
        label = f"{found.name}: three points, at most two to a score"
        for ask in (Ask(kind="score", id="scores", label=label, count="3", of=found.abilities), *found.asks):
            asker.ask(ask, giver)
        asker.gain(found.feat, giver)
        _equipment(asker, giver, found.equipment)


def _species(asker: Asker) -> None:
    hero, build = asker.hero, asker.hero.build
    hero.size = build.written.size
    if build.written.species:
        return
    menu = Described("species", species_slugs(), lambda slug: (species(slug).name, species(slug).pitch))
    given = [build.species] * bool(build.species)
    for slug in asker.put("species", "origin", "Species", "The people that they come of.", menu, given=given)[:1]:
        found = hero.species = species(slug)
        sizes: tuple[str, ...] = found.sizes
        if len(sizes) > 1:
            menu = Described("size", sizes, lambda size: (title(size), ""), sizes)
            sizes = asker.put("species.size", "origin", "Size", f"From {found.name}.", menu) or sizes
        hero.size = cast(Size, sizes[0])
        for level, slugs in found.features.items():
            for each in slugs if level <= build.level else ():
                asker.gain(each, Giver("species", found.name, level))
    hero.train("Common", ["language:common"])
    asker.ask(LANGUAGES, Giver("origin", "their upbringing"))


def _level(asker: Asker, giver: Giver, level: int) -> None:
    hero, class_ = asker.hero, giver.class_
    assert class_
    if level == 1:
        _enter(asker, giver, class_)
    giver = replace(giver, origin=f"{class_.name} {level}")
    for slug in class_.features.get(level, ()):
        asker.gain(slug, giver)
    if level == SUBCLASS_LEVEL:
        _subclass(asker, giver, class_)
    if hero.subclasses.get(class_.slug) == class_.subclass.name:
        for slug in class_.subclass.features.get(level, ()):
            asker.gain(slug, replace(giver, origin=f"{class_.subclass.name} {level}"))
    for ask in class_.asks:
        if ask.at == level:
            asker.ask(ask, giver)
    if level in class_.feat_levels:
        suggested = ["boon-of-fate", "boon-of-dimensional-travel"] * (level == EPIC_LEVEL) + [
            "ability-score-improvement"
        ]
        ask = Ask(
            kind="feature",
            id=f"feat-{level}",
            label=f"{giver.origin}: a feat",
            feats=("general", "origin", "fighting-style", "epic-boon"),
            suggest=tuple(suggested),
        )
        asker.ask(ask, giver)


def _enter(asker: Asker, giver: Giver, class_: HeroClass) -> None:
    hero, first = asker.hero, giver.at == 1
    hero.traits += [Bound(trait, class_.name, {}) for trait in class_.training + class_.first_training * first]
    if first:
        hero.train(class_.name, [f"save:{ability}" for ability in class_.saves])
        _equipment(asker, giver, class_.equipment)
    for each in {each.slug: each for each in hero.classes[: giver.at] if not first}.values():
        met = [hero.totals[ability] >= PREREQUISITE_SCORE for ability in each.primary]
        if not (any(met) if each.either else all(met)):
            needed = (" or " if each.either else " and ").join(LABELS[one] for one in ABILITIES if one in each.primary)
            detail = f"To multiclass into or out of {each.name} takes {needed} {PREREQUISITE_SCORE}."
            hero.problems.append(Problem("multiclass", "multiclass-prerequisite", detail, "class"))
    for ask in (class_.skills, *class_.first_asks) if first else class_.multiclass_asks:
        asker.ask(ask, giver)
    level, own = hero.level_of(giver), (class_.slug,)
    wizard, secrets = class_.slug == "wizard", class_.slug == "bard" and level >= 10
    cantrips, prepared = str(at_level(class_.cantrips, level)), str(at_level(class_.prepared, level))
    asker.ask(
        Ask(kind="spell", id="cantrips", label=f"{class_.name} cantrips", count=cantrips, of=own, levels=(0,)), giver
    )
    if wizard:
        asker.ask(Ask(kind="spell", id="book", label="Spellbook", count="4 + 2 * wizard", of=own, into="book"), giver)
    ask = Ask(
        kind="spell",
        id="prepared",
        label=f"Prepared {class_.name.lower()} spells",
        count=prepared,
        of=MAGICAL_SECRETS if secrets else own,
        among="book" if wizard else "",
        into="prepared",
    )
    asker.ask(ask, giver)


def _subclass(asker: Asker, giver: Giver, class_: HeroClass) -> None:
    hero, branch, first = asker.hero, class_.subclass, class_ is asker.hero.classes[0]
    if first and hero.build.written.subclass:
        hero.subclasses[class_.slug] = hero.build.written.subclass
        return
    loud = any(feature(slug).loud for slug in branch.features[SUBCLASS_LEVEL])
    menu = Described("subclass", [branch.slug], lambda _: (branch.name, branch.text.replace("\n\n", ". ")), loud=loud)
    given = [hero.build.subclass] if first and hero.build.subclass else None
    id = "subclass" if first else f"{class_.slug}.subclass"
    if asker.put(id, "class", f"{class_.name} subclass", f"From {giver.origin}.", menu, given=given):
        hero.subclasses[class_.slug] = branch.name
        asker.grant(branch.grants, replace(giver, origin=branch.name))


def _equipment(asker: Asker, giver: Giver, packages: dict[str, Package]) -> None:
    if asker.hero.build.method == "final":
        return
    # Whoever is quicker than they are strong takes the lighter kit, where there is one.
    totals = asker.hero.totals
    suggested = ["b"] if len(packages) > 2 and totals["dex"] > totals["str"] else ["a"]
    menu = Described("package", list(packages), lambda name: _contents(name, packages[name]), suggested)
    chosen = asker.put(f"{giver.id}.equipment", "equipment", f"{giver.origin}'s equipment", "Gear, or gold.", menu)
    asker.hero.packages += [(giver, packages[name]) for name in chosen[:1]]


def _contents(name: str, package: Package) -> tuple[str, str]:
    counts = Counter(package.equipped + package.carried)
    names = {slug: "their chosen tool" if slug == "<tool>" else SRD.item(slug).name for slug in counts}
    things = [f"{names[slug]} ×{count}" if count > 1 else names[slug] for slug, count in counts.items()]
    return f"Package {name.upper()}" if things else "Gold alone", ", ".join([f"{package.gp} gp", *things])
