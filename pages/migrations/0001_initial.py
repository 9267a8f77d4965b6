import django.contrib.postgres.fields
import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import pages.models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("auth", "0012_alter_user_first_name_max_length"),
        ("campaigns", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Mailbox",
            fields=[
                (
                    "user",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                ("address", models.CharField(blank=True)),
                ("confirmed", models.BooleanField(default=False)),
                ("time_zone", models.CharField(default="UTC")),
                ("key", models.CharField(default=pages.models.new_code, unique=True)),
                ("asked", django.contrib.postgres.fields.ArrayField(base_field=models.DateTimeField(), default=list)),
            ],
        ),
        migrations.CreateModel(
            name="Mailed",
            fields=[
                (
                    "seat",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="campaigns.seat",
                    ),
                ),
                ("at", models.DateTimeField()),
                ("read_seq", models.PositiveIntegerField()),
                ("reminder", models.BooleanField()),
            ],
        ),
        migrations.CreateModel(
            name="Submission",
            fields=[
                ("digest", models.CharField(primary_key=True, serialize=False)),
                ("location", models.CharField()),
                ("created_at", models.DateTimeField(db_index=True, default=django.utils.timezone.now)),
            ],
        ),
        migrations.CreateModel(
            name="PasswordReset",
            fields=[
                ("digest", models.CharField(primary_key=True, serialize=False)),
                ("made_by", models.CharField(blank=True)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("used_at", models.DateTimeField(null=True)),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to=settings.AUTH_USER_MODEL
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Site",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("owner_code", models.CharField(default=pages.models.new_code, editable=False)),
                (
                    "open_signup",
                    models.BooleanField(
                        default=False,
                        help_text="When this is off, an account is made only through an invite to a campaign.",
                        verbose_name="anyone may make an account",
                    ),
                ),
                ("mail_failure", models.CharField(blank=True, editable=False)),
                ("mail_failed_at", models.DateTimeField(editable=False, null=True)),
                (
                    "owner",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="owned_site",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
    ]
