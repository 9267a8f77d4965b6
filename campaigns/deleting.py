"""Deleting a campaign, and deleting an account."""

from django.contrib.auth.models import User
from django.db import connection, models, transaction

from campaigns import engine, journal, refusals
from campaigns.group import members
from campaigns.models import Campaign, Seat


def check_owner(seat: Seat) -> None:
    if not seat.is_owner:
        raise refusals.forbidden("Only the campaign's owner can delete it.")


@transaction.atomic
def delete_campaign(seat: Seat, typed_name: str) -> None:
    check_owner(seat)
    seat.campaign = _lock(seat.campaign_id)
    check_owner(seat)
    if typed_name.casefold().split() != seat.campaign.name.casefold().split():
        detail = "To delete the campaign, give its name."
        raise refusals.malformed(detail, problems=[{"where": "confirm", "detail": detail}])
    _erase(seat.campaign)


@transaction.atomic
def delete_account(user: User, *, expelled: bool = False) -> None:
    """A campaign at which anyone else has a seat goes on without it. `expelled` is for the site's owner's doing."""
    # Until the commit it can take no new seat.
    if not User.objects.select_for_update().filter(pk=user.pk).exists():
        return
    concerned = {*user.seats.values_list("campaign", flat=True), *user.campaigns.values_list("id", flat=True)}
    for campaign in [_lock(each) for each in sorted(concerned)]:
        if not campaign.seats.exclude(user=user).exists():
            _erase(campaign)
        elif seat := campaign.seats.filter(user=user).first():
            members.depart(seat, expelled=expelled)
    user.delete()


def _lock(campaign_id: str) -> Campaign:
    journal.record_under(campaign_id, "")
    return engine.lock(campaign_id)


def _erase(campaign: Campaign) -> None:
    """One statement a table, where Django would load every row that others refer to.

    Foreign keys wait for the commit, so the order is free. A worker finds that its job is gone, and drops its answer.
    """
    # Unlike a command's lock, this one also keeps out new rows that would refer to it.
    Campaign.objects.select_for_update().get(id=campaign.id)
    seats = list(campaign.seats.all())
    members.readmit(seats)
    with journal.unjournalled(), connection.cursor() as cursor:
        for model, ids in ((Seat, [seat.id for seat in seats]), (Campaign, [campaign.id])):
            for table, column in [*_dependants(model), (model._meta.db_table, "id")]:
                cursor.execute(f'DELETE FROM "{table}" WHERE "{column}" = ANY(%s)', [ids])


def _dependants(model: type[models.Model]) -> list[tuple[str, str]]:
    """The table and column of each foreign key by which rows go with this model's."""
    return [
        (link.field.model._meta.db_table, str(link.field.column))
        for link in model._meta.get_fields(include_hidden=True)
        if isinstance(link, models.ManyToOneRel) and link.on_delete is models.CASCADE
    ]
