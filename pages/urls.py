from allauth.account import views as allauth
from django.urls import URLPattern, URLResolver, include, path

from pages import campaign_settings, deleting, group, heroes, home, installing, invites, model_calls
from pages.accounts import doors, model, people, resets, site, tokens
from pages.mail import views as mail

# Of allauth's pages, only those that need no mail server.
urlpatterns: list[URLPattern | URLResolver] = [
    path("", home.page, name="home"),
    path("manifest.webmanifest", installing.manifest, name="manifest"),
    path("service-worker.js", installing.service_worker),
    path("offline/", installing.offline, name="offline"),
    path("owner/<str:code>/", doors.become_owner, name="become_owner"),
    path("join/<str:code>/", doors.join, name="join"),
    path("accounts/signup/", doors.sign_up, name="account_signup"),
    path("accounts/login/", allauth.login, name="account_login"),
    path("accounts/logout/", allauth.logout, name="account_logout"),
    path("accounts/inactive/", allauth.account_inactive, name="account_inactive"),
    path("accounts/password/", allauth.password_change, name="account_change_password"),
    path("accounts/password/set/", allauth.password_set, name="account_set_password"),
    path("accounts/reset/<str:secret>/", resets.page, name="reset_password"),
    path("accounts/delete/", deleting.account_page, name="delete_account"),
    path("accounts/tokens/", tokens.page, name="tokens"),
    path("accounts/email/", mail.page, name="email"),
    path("accounts/email/confirm/", mail.confirm, name="email_confirm"),
    path("accounts/email/stop/", mail.stop, name="email_stop"),
    path("site/", site.page, name="site_settings"),
    path("site/people/", people.page, name="site_people"),
    path("site/people/<int:account_id>/", people.person, name="site_person"),
    path("site/model/", model.page, name="site_model"),
    path("campaigns/<str:campaign_id>/group/", group.page, name="group"),
    path("campaigns/<str:campaign_id>/heroes/", heroes.page, name="heroes"),
    path("campaigns/<str:campaign_id>/invites/", invites.page, name="invites"),
    path("campaigns/<str:campaign_id>/settings/", campaign_settings.page, name="campaign_settings"),
    path("campaigns/<str:campaign_id>/delete/", deleting.campaign_page, name="delete_campaign"),
    path("campaigns/<str:campaign_id>/desk/calls/", model_calls.page, name="model_calls"),
    path("", include("pages.authoring")),
    path("", include("pages.compendium")),
    path("", include("pages.downloads")),
    path("", include("pages.builder.urls")),
    path("", include("pages.table.urls")),
]
