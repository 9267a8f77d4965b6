"""allauth's forms, in the site's words."""

from typing import Any, cast

from allauth.account.forms import ChangePasswordForm, LoginForm, SignupForm
from django import forms
from django.contrib.auth.models import User
from django.contrib.auth.password_validation import validate_password
from django.http import QueryDict

from pages.accounts import passwords
from pages.accounts.adapter import MAX_ACCOUNT_NAME

PASSWORD_HELP = "At least 8 characters."
AS_TYPED: dict[str, Any] = {"autocorrect": "off", "spellcheck": "false", "autofocus": True}


def _word(field: forms.Field, label: str, help_text: str = "", **attrs: Any) -> None:
    field.label, field.help_text = label, help_text
    field.widget.attrs.pop("placeholder", None)
    field.widget.attrs.update(attrs)


class SignInForm(LoginForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        _word(self.fields["login"], "Name", **AS_TYPED)
        _word(self.fields["password"], "Password")


class SignUpForm(SignupForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        _word(
            self.fields["username"], "Name", "Yours, not your hero's. One word.", maxlength=MAX_ACCOUNT_NAME, **AS_TYPED
        )
        _word(self.fields["password1"], "Password", PASSWORD_HELP)


class PasswordForm(ChangePasswordForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        _word(self.fields["oldpassword"], "Current password")
        _word(self.fields["password1"], "New password", PASSWORD_HELP)
        _word(self.fields["password2"], "New password again")

    def clean_oldpassword(self) -> str:
        password: str = self.cleaned_data["oldpassword"]
        passwords.confirm(cast(User, self.user), password)
        return password


class NewPasswordForm(forms.Form):
    password = forms.CharField(
        label="New password",
        help_text=PASSWORD_HELP,
        widget=forms.PasswordInput({"autocomplete": "new-password", "autofocus": True}),
        validators=[validate_password],
    )


class ProofForm(forms.Form):
    """Asks someone who is signed in for their password, before what cannot be taken back."""

    password = forms.CharField(label="Your password", widget=forms.PasswordInput({"autocomplete": "current-password"}))

    def __init__(self, user: User, data: QueryDict | None = None, prefix: str | None = None) -> None:
        super().__init__(data, prefix=prefix)
        self.user = user

    def clean_password(self) -> None:
        passwords.confirm(self.user, self.cleaned_data["password"])
