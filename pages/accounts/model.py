"""The site's language model, for its owner. The key goes in, and never comes out."""

from typing import Any

from django import forms
from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.debug import sensitive_post_parameters

from campaigns.models import Campaign
from campaigns.models.table import MAX_TOKENS
from llm import calls, caps, checkup, limits, setup, usage, views
from llm.models import ModelCall, SiteModel
from pages.accounts.site import owners
from pages.folds import folded

OLLAMA = {"provider": "openai", "base_url": "http://127.0.0.1:11434/v1"}
PRESETS: dict[str, tuple[str, dict[str, Any]]] = {
    "anthropic": ("Anthropic", {"provider": "anthropic"}),
    "ollama": ("Ollama", OLLAMA | {"timeout": 120}),
    "small": ("A small model on Ollama", OLLAMA | {"timeout": 600, "budget": 11_000}),
}
# Each is WAYSIDE_LLM_ and its name in the environment.
DETAILS = ("model", "fast_model", "timeout", "budget")
FOLDS = {"A faster referee, and limits": ("fast_model", "timeout", "budget", "highest_cap")}
MOST_CAMPAIGNS = 10
UNREADABLE = "The saved key cannot be read, because the site's secret key has changed. Type it again."


class ModelForm(forms.ModelForm):  # type: ignore[type-arg]
    key = forms.CharField(required=False, max_length=1000, widget=forms.PasswordInput({"autocomplete": "new-password"}))
    timeout = forms.FloatField(required=False, min_value=limits.TIMEOUT[0], max_value=limits.TIMEOUT[1])
    budget = forms.IntegerField(required=False, min_value=limits.BUDGET[0], max_value=limits.BUDGET[1])
    highest_cap = forms.IntegerField(required=False, min_value=0, max_value=MAX_TOKENS)

    class Meta:
        model = SiteModel
        fields = ["provider", "base_url", "key", "model", "fast_model", "timeout", "budget", "highest_cap"]
        widgets = {"provider": forms.RadioSelect}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.was = (self.instance.provider, self.instance.base_url.rstrip("/"))
        self.dropped_key = False
        for name, text in _help(has_key=bool(self.instance.api_key)).items():
            self.fields[name].help_text = text
        if self.instance.sealed_key and not self.instance.api_key:
            self.fields["key"].help_text = UNREADABLE
        if settings.LLM_PROVIDER:
            self._fix("provider", "PROVIDER", settings.LLM_PROVIDER)
            self._fix("base_url", "BASE_URL", setup.current().address)
            self._fix("key", "API_KEY", "")
            if self.instance.provider not in (settings.LLM_PROVIDER, "none"):
                self.initial = {**self.initial, **dict.fromkeys(DETAILS)}
        for name in DETAILS:
            if value := getattr(settings, f"LLM_{name.upper()}"):
                self._fix(name, name.upper(), value)

    def _fix(self, name: str, variable: str, value: object) -> None:
        self.initial[name], self.fields[name].disabled = value, True
        self.fields[name].help_text = f"The environment decides this, with WAYSIDE_LLM_{variable}."

    def clean_base_url(self) -> str:
        address: str = self.cleaned_data["base_url"]
        if address and not limits.is_address(address):
            raise forms.ValidationError("Give an address such as http://127.0.0.1:11434/v1, with no password or query.")
        return address

    def clean_key(self) -> str:
        key: str = self.cleaned_data["key"]
        if not limits.is_key(key):
            raise forms.ValidationError("That holds a character that no key has. Copy it again.")
        return key

    def clean(self) -> dict[str, Any]:
        given, saved = self.cleaned_data, self.instance
        if self.errors:
            return given
        provider, has_model = given["provider"], bool(given["model"])
        if settings.LLM_PROVIDER:
            # What was saved for another provider makes way for the details of the environment's.
            kept = saved.provider == provider
            given["provider"], given["base_url"] = self.was if kept else ("none", "")
        elif provider == "none":
            given |= {"base_url": "", "model": "", "fast_model": "", "timeout": None, "budget": None}
        for name in DETAILS:
            if self.fields[name].disabled:
                given[name] = getattr(saved, name)
        moved = (given["provider"], given["base_url"].rstrip("/")) != self.was
        self.dropped_key = moved and bool(saved.api_key) and not given["key"]
        saved.api_key = "" if given["provider"] == "none" else given["key"] or ("" if moved else saved.api_key)
        if provider == "openai" and not has_model:
            self.add_error("model", "Name a model that the server has.")
        if provider != "none" and not (settings.LLM_PROVIDER or given["base_url"] or saved.api_key):
            self.add_error("key", "The provider's own service needs a key. For another server, give its address.")
        return given


def _help(*, has_key: bool) -> dict[str, str]:
    usual = setup.DEFAULTS["anthropic"]
    return {
        "base_url": "Leave it empty for Anthropic's or OpenAI's own service.",
        "key": "A key is saved, and is never shown. Leave this empty to keep it. A new address needs it typed again."
        if has_key
        else "A server of your own may need none. It is never shown again.",
        "model": f"It writes the prose, the voices and new places. With Anthropic it is {usual.model} if left empty.",
        "fast_model": f"The referee's. If left empty it is {usual.fast_model} with Anthropic, and else the one above.",
        "timeout": f"Seconds for a whole call; {usual.timeout:g} if left empty.",
        "budget": f"The most characters in a request; {usual.budget:,} if left empty. A small model wants 11,000.",
        "highest_cap": "The most tokens that one campaign may use. Empty is no limit.",
    }


@sensitive_post_parameters("key")
@owners
def page(request: HttpRequest) -> HttpResponse:
    saved, sent = SiteModel.load(), request.POST if request.method == "POST" else None
    preset = None if sent else PRESETS.get(request.GET.get("preset", ""))
    initial = dict.fromkeys(("base_url", *DETAILS)) | preset[1] if preset else None
    form = ModelForm(sent, instance=saved, initial=initial)
    if form.is_valid():
        _save(request, form)
        return redirect("site_model")
    context = {
        "form": form,
        **folded(form, FOLDS),
        "in_use": setup.current() if calls.configured() else None,
        "presets": {} if settings.LLM_PROVIDER else {name: label for name, (label, _) in PRESETS.items()},
        "campaigns": Campaign.objects.filter(tokens_used__gt=0).order_by("-tokens_used")[:MOST_CAMPAIGNS],
        "failure": ModelCall.objects.filter(usage.FAILED).order_by("-id").defer("system", "prompt", "answer").first(),
    }
    return render(request, "entry/site_model.html", context)


def _save(request: HttpRequest, form: ModelForm) -> None:
    capped = caps.capped()
    chosen = setup.of(form.save())
    setup.load()
    views.refresh_every_table()
    in_use = chosen.provider in calls.PROVIDERS
    dropped = " The old key was forgotten, since it was for another address." if form.dropped_key and in_use else ""
    messages.success(request, f"Saved, and in use at every table.{dropped}" if in_use else "Saved. There is no model.")
    if in_use:
        caps.tell_changes(capped)
    if in_use and "test" in request.POST:
        verdict = checkup.run(chosen)
        messages.add_message(request, messages.SUCCESS if verdict.sound else messages.ERROR, verdict.sentence)
