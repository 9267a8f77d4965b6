"""The rules that a question names, out of the compendium that its asker may read."""

from functools import partial

from django.db import connection

from campaigns import declarations
from campaigns.viewers import Viewer
from characters.reference import catalogue
from characters.reference.articles import Article
from characters.secrecy import readable
from world.story.journal import LANGUAGE

MOST_ENTRIES = 4

# Names of which the question has every word, in some form. The longest come first.
_NAMED = """
    SELECT place FROM unnest(%(names)s::text[]) WITH ORDINALITY AS names(name, place),
        to_tsvector(%(language)s::regconfig, %(question)s) question, to_tsvector(%(language)s::regconfig, name) words
    WHERE length(words) > 0 AND tsvector_to_array(words) <@ tsvector_to_array(question)
    ORDER BY length(words) DESC, length(name) DESC, place LIMIT %(most)s
"""


def named_in(viewer: Viewer, question: str) -> list[str]:
    library = readable(viewer)
    entries = [
        (slug.replace("-", " "), partial(catalogue.article, kind, slug, library))
        for kind, slug in catalogue.headwords(library)
    ]
    actions = [each for each in declarations.public_commands() if each.listed and each.sender == "anyone"]
    names = [*(name for name, _ in entries), *(each.label for each in actions)]
    with connection.cursor() as cursor:
        cursor.execute(_NAMED, {"names": names, "language": LANGUAGE, "question": question, "most": MOST_ENTRIES})
        places = [place - 1 for (place,) in cursor.fetchall()]
    return [_spelt(entries[at][1]()) if at < len(entries) else _help(actions[at - len(entries)]) for at in places]


def _spelt(article: Article) -> str:
    facts = [f"{each.label}: {each.value}." for each in article.facts]
    passages = [f"{each.name}: {each.text}" for chapter in article.chapters for each in chapter.passages]
    return " ".join([f"{article.name} ({article.kind}). {article.summary}", *facts, article.text, *passages])


def _help(action: declarations.Declaration) -> str:
    return f"{action.label} (a button at the table). {action.model.__doc__}"
