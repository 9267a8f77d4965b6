from characters.compendium.source import entry
from characters.compendium.text import plain
from characters.reference.articles import Article

LEAVES = {
    "blinded": "Failing checks that need sight.",
    "deafened": "Failing checks that need hearing.",
    "petrified": "Its weight and its not ageing.",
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
