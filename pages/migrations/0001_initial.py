import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import pages.models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Submission",
            fields=[
                ("digest", models.CharField(primary_key=True, serialize=False)),
                ("location", models.CharField()),
                ("created_at", models.DateTimeField(db_index=True, default=django.utils.timezone.now)),
            ],
        ),
        migrations.CreateModel(
            name="Site",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("owner_code", models.CharField(default=pages.models.new_owner_code, editable=False)),
                (
                    "open_signup",
                    models.BooleanField(
                        default=False,
                        help_text="When this is off, an account is made only through an invite to a campaign.",
                        verbose_name="anyone may make an account",
                    ),
                ),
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
