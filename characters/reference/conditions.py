from characters.compendium.source import entry
from characters.compendium.text import plain
from characters.reference.articles import Article

LEAVES = {
    "blinded": "Failing checks that need sight.",
    "charmed": "What the charmed will not do to the charmer, and the charmer's social advantage.",
    "deafened": "Failing checks that need hearing.",
    "frightened": "Whether the source of the fear is in sight, and not going nearer to it.",
    "grappled": "Escaping, being dragged, and attacking anyone but the grappler.",
    "incapacitated": "Disadvantage on initiative.",
    "invisible": "Advantage on initiative, and effects that need their target to be seen.",
    "petrified": "Its weight and its not ageing.",
    "prone": "Crawling.",
    "unconscious": "Dropping what is held.",
}


def article(slug: str) -> Article:
    found = entry("condition", slug)
    return Article(
        kind="condition",
        slug=slug,
        name=found["name"],
        summary="Condition",
        automation="partly" if slug in LEAVES else "runs",
        leaves=LEAVES.get(slug, ""),
        text=plain(found["description"]),
    )
