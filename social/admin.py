from typing import Any, get_args

from django import forms
from django.contrib import admin
from django.db.models import Q

from campaigns.desk.admin import DeskAdmin, Notes
from campaigns.desk.bulk import Change
from campaigns.desk.forms import DeskForm, RowField, worded
from campaigns.desk.lists import choosing
from campaigns.desk.site import desk
from characters.models import Character
from rules.regard import BANDS_FROM, HIGHEST, LOWEST, MOST_RATED, NOTED, START, Mark, band, familiarity
from rules.romance import STAGES
from social.editing import LEARNT, RELATIONSHIPS
from social.hearts import reasons
from social.models import Emotion, Relationship
from world.story.rows import time_of

SCALE = ", ".join(f"{name} from {least}" for name, least in reversed(BANDS_FROM.items()))
_ABOVE = [HIGHEST + 1, *BANDS_FROM.values()]
ATTITUDES = {
    name.capitalize(): Q(regard__gte=least, regard__lt=above)
    for (name, least), above in zip(BANDS_FROM.items(), _ABOVE, strict=False)
} | {"Betrayed": Q(betrayed=True)}
PAIRS = {"Towards a hero": Q(toward__playable=True), "Among NPCs": Q(toward__playable=False)}


def _rating() -> forms.IntegerField:
    told = f"From {-MOST_RATED} to {MOST_RATED}. It tells from {NOTED} either way."
    return forms.IntegerField(min_value=-MOST_RATED, max_value=MOST_RATED, initial=0, required=False, help_text=told)


class RelationshipForm(DeskForm):
    npc = RowField(label="NPC")
    toward = RowField(label="Towards")
    regard = forms.IntegerField(min_value=LOWEST, max_value=HIGHEST, initial=START, help_text=f"They are {SCALE}.")
    cause = forms.CharField(max_length=200, required=False, help_text="Why it changes. Only you will read this.")
    betrayed = forms.BooleanField(
        required=False, help_text="Regard falls to 10, and stays below 40 while this is ticked."
    )
    romance = forms.ChoiceField(choices=[("", "None"), *worded(STAGES)], required=False)
    honesty, generosity, aggression = _rating(), _rating(), _rating()
    marks = forms.MultipleChoiceField(
        choices=worded(get_args(Mark)), required=False, widget=forms.CheckboxSelectMultiple
    )

    layout = {
        "The feeling": ("npc", "toward", "regard", "betrayed", "romance", "cause"),
        "What they have learnt": ("honesty", "generosity", "aggression", "marks"),
    }

    def __init__(self, *args: Any) -> None:
        super().__init__(*args)
        if self.adding:
            self.offer(Character.objects.filter(unnamed=False, playable=False), "npc")
            self.offer(Character.objects.filter(unnamed=False), "toward")
        else:
            del self.fields["npc"], self.fields["toward"]
        if not self.campaign.romance:
            del self.fields["romance"]

    def values(self) -> dict[str, Any]:
        return {name: 0 if value is None else value for name, value in super().values().items()}

    def clean_cause(self) -> str:
        cause: str = self.cleaned_data["cause"]
        if cause and not {"regard", *LEARNT}.intersection(self.changed_data):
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

    changes = (
        Change("Set the regard", "regard", ask=lambda _: forms.IntegerField(min_value=LOWEST, max_value=HIGHEST)),
        Change("Forgive a betrayal", "betrayed", False),
    )
    belongs_to = {"character": "npc"}

    list_display = ("holder", "subject", "regard", "attitude")
    list_filter = (choosing("attitude", ATTITUDES), choosing("pair", PAIRS))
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
        why = reasons.why([row.id]).get(row.id, [])
        felt = map(reasons.emotion, Emotion.objects.filter(character=row.npc_id))
        met = f"Meetings: {row.meetings} ({familiarity(row.meetings)})"
        notes = {
            "Why": ["{what} for {cause} ({when})".format_map(each) for each in why],
            "History": [met, *(f"{m['kind'].capitalize()}: {m['cause']} ({time_of(m['at'])})" for m in row.milestones)],
            "Emotions": ["{emotion} until {until}: {cause}".format_map(each) for each in felt],
        }
        return {heading: [(line, "") for line in lines] for heading, lines in notes.items()}
