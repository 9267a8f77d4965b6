"""Accounts and signing in: a name and a password, so that no mail server is needed."""

AUTHENTICATION_BACKENDS = ["allauth.account.auth_backends.AuthenticationBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "home"
# A group may meet once a month.
SESSION_COOKIE_AGE = 180 * 24 * 3600

ACCOUNT_ADAPTER = "pages.accounts.adapter.Adapter"
ACCOUNT_EMAIL_VERIFICATION = "none"
ACCOUNT_FORMS = {
    "login": "pages.accounts.forms.SignInForm",
    "change_password": "pages.accounts.forms.PasswordForm",
}
ACCOUNT_LOGIN_METHODS = {"username"}
# allauth's would be counted in each process, and would let anyone lock a name. See `pages.accounts.passwords`.
ACCOUNT_RATE_LIMITS = False
ACCOUNT_SESSION_REMEMBER = True
ACCOUNT_SIGNUP_FIELDS = ["username*", "password1*"]
ACCOUNT_USERNAME_VALIDATORS = "pages.accounts.adapter.NAME_RULES"
