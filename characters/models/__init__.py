from characters.models.characters import Character
from characters.models.drafts import Draft
from characters.models.homebrew import Homebrew
from characters.models.items import Item

__all__ = ["Character", "Draft", "Homebrew", "Item"]
