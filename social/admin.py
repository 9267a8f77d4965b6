from typing import Any

from django import forms
from django.contrib import admin

from campaigns.desk.admin import DeskAdmin, Notes
from campaigns.desk.forms import DeskForm
from campaigns.desk.site import desk
from campaigns.models import Clock
from characters.models import Character
from rules.regard import BANDS_FROM, HIGHEST, LOWEST, START, band
from social.editing import RELATIONSHIPS
from social.models import Relationship

RECENT = 20
SCALE = ", ".join(f"{name} from {least}" for name, least in reversed(BANDS_FROM.items()))


class RelationshipForm(DeskForm):
    npc = forms.ChoiceField(label="NPC")
    toward = forms.ChoiceField(label="Towards")
    regard = forms.IntegerField(min_value=LOWEST, max_value=HIGHEST, initial=START, help_text=f"They are {SCALE}.")
    cause = forms.CharField(max_length=200, required=False, help_text="Why it changes. Only you will read this.")

    layout = {"The feeling": ("npc", "toward", "regard", "cause")}

    def __init__(self, *args: Any) -> None:
        super().__init__(*args)
        if self.adding:
            self.offer(Character.objects.filter(unnamed=False, playable=False), "npc")
            self.offer(Character.objects.filter(unnamed=False), "toward")
        else:
            del self.fields["npc"], self.fields["toward"]

    def clean_cause(self) -> str:
        cause: str = self.cleaned_data["cause"]
        if cause and self.cleaned_data.get("regard") == self.opened.get("regard", START):
            raise forms.ValidationError("A cause is stored with a change. Change the regard too, or leave this empty.")
        return cause


@admin.register(Relationship, site=desk)
class RelationshipAdmin(DeskAdmin):
    editor = RELATIONSHIPS
    form_class = RelationshipForm
    icon = "heart-handshake"
    group = "People"
    about = "How each NPC feels about each character, and why."
    loss = f"The regard goes back to {START}, and its causes are forgotten."

    list_display = ("holder", "subject", "regard", "attitude")
    search_fields = ("npc__name", "toward__name")

    @admin.display(description="NPC", ordering="npc__name")
    def holder(self, row: Relationship) -> str:
        return row.npc.name

    @admin.display(description="Towards", ordering="toward__name")
    def subject(self, row: Relationship) -> str:
        return row.toward.name

    @admin.display(description="Attitude")
    def attitude(self, row: Relationship) -> str:
        return band(row.regard)

    def notes(self, row: Relationship) -> Notes:
        changes = row.changes.order_by("-ordinal")[:RECENT]
        return {"Why": [(f"{each.change:+} for {each.cause} ({Clock(seconds=each.at)})", "") for each in changes]}
