"""The form of an authored thing, made from its spec."""

from typing import Any

from django.http import QueryDict
from pydantic import ValidationError

from campaigns.authoring.kinds import Kind
from campaigns.authoring.wording import causes, worded
from campaigns.desk.controls import Names, Page
from campaigns.desk.editors import Values
from campaigns.desk.forms import DeskForm
from campaigns.desk.outlines import outline
from campaigns.models import Campaign
from campaigns.refusals import Refusal

# Stands for the key of a row that is being made, among its own references.
THIS = "_this_"
KEY_HELP = "What packs and programs call it. If empty, it is made for you. It never changes."


class SpecForm(DeskForm):
    layout = {}

    def __init__(
        self, kind: Kind, names: Names, campaign: Campaign, now: Values | None, data: QueryDict | None
    ) -> None:
        super().__init__(campaign, now, data)
        self.kind, self.outline, self.page = kind, outline(kind.spec), Page(names)
        self.typed = (self.now or kind.spec.starts_as) if data is None else self.outline.read(data, "")
        self.whole: Values = {}

    def clean(self) -> Values:
        super().clean()
        try:
            spec = self.kind.spec.model_validate(self.typed | {"key": self.now.get("key", self.typed.get("key", THIS))})
        except ValidationError as error:
            self._mark([(".".join(map(str, each["loc"])), worded(each)) for each in causes(error)])
        else:
            self.whole = spec.model_dump(mode="json", by_alias=True)
        return {}

    def suggest(self, name: str, key: str) -> None:
        self.typed = self.typed | {name: key}

    def values(self) -> Values:
        return {name: value for name, value in self.whole.items() if name != "key" or value != THIS}

    def changes(self) -> Values:
        return {name: value for name, value in self.whole.items() if value != self.opened.get(name)}

    def refuse(self, refusal: Refusal) -> None:
        problems = refusal.extra.get("problems") or [{"where": "", "detail": refusal.detail}]
        if refusal.code == "conflict":
            self.opened = self.opened | refusal.extra["now"]
            self.add_error(None, f"{refusal.detail} Save again to use your values anyway.")
        self._mark([(each["where"], each["detail"]) for each in problems])

    def _mark(self, problems: list[tuple[str, str]]) -> None:
        for where, detail in problems:
            if where.partition(".")[0] in self.outline.fields:
                self.page.problems.append((where, detail))
            else:
                self.add_error(None, detail)
        if not self.errors:
            self.add_error(None, "Nothing was saved. See the fields marked below.")

    def drawn(self) -> Values:
        """The short fields share a card, and each list of parts or clauses has its own."""
        key, *nodes = self.outline.draw(self.page, "", self.typed)["fields"]
        large = [each for each in nodes if _is_large(each)]
        small = [each for each in nodes if not _is_large(each)]
        named = [key | {"help": KEY_HELP, "optional": True}] if self.adding else []
        return {"small": [*small, *named], "large": large, "suggestions": self.page.suggestions}


def _is_large(node: dict[str, Any]) -> bool:
    return node["widget"] in ("rows", "group")
