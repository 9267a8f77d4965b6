import django.contrib.postgres.fields
import django.db.models.deletion
import django.utils.timezone
import pgtrigger.compiler
import pgtrigger.migrations
from django.db import migrations, models

import campaigns.ids


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("campaigns", "0001_initial"),
        ("characters", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Chapter",
            fields=[
                (
                    "id",
                    models.CharField(default=campaigns.ids.new_id, editable=False, primary_key=True, serialize=False),
                ),
                ("ordinal", models.BigIntegerField(default=campaigns.ids.next_ordinal, editable=False)),
                ("title", models.CharField()),
                ("text", models.TextField()),
                ("through", models.BigIntegerField()),
                ("at", models.BigIntegerField()),
                (
                    "campaign",
                    models.ForeignKey(
                        editable=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaigns.campaign",
                    ),
                ),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="characters.character"
                    ),
                ),
            ],
            options={
                "ordering": ["ordinal"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Companion",
            fields=[
                (
                    "id",
                    models.CharField(default=campaigns.ids.new_id, editable=False, primary_key=True, serialize=False),
                ),
                ("ordinal", models.BigIntegerField(default=campaigns.ids.next_ordinal, editable=False)),
                ("key", models.CharField(max_length=100)),
                ("spec", models.JSONField(default=dict)),
                ("fights", models.BooleanField(default=True)),
                ("played_by", models.CharField(default="house")),
                (
                    "campaign",
                    models.ForeignKey(
                        editable=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaigns.campaign",
                    ),
                ),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="characters.character"
                    ),
                ),
                (
                    "hero",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="characters.character"
                    ),
                ),
            ],
            options={
                "ordering": ["ordinal"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Fact",
            fields=[
                (
                    "id",
                    models.CharField(default=campaigns.ids.new_id, editable=False, primary_key=True, serialize=False),
                ),
                ("ordinal", models.BigIntegerField(default=campaigns.ids.next_ordinal, editable=False)),
                ("key", models.CharField(max_length=100)),
                ("spec", models.JSONField(default=dict)),
                ("deed", models.JSONField(default=dict)),
                (
                    "campaign",
                    models.ForeignKey(
                        editable=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaigns.campaign",
                    ),
                ),
                (
                    "subject",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="characters.character",
                    ),
                ),
                (
                    "victim",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="characters.character",
                    ),
                ),
            ],
            options={
                "ordering": ["ordinal"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Flag",
            fields=[
                (
                    "id",
                    models.CharField(default=campaigns.ids.new_id, editable=False, primary_key=True, serialize=False),
                ),
                ("ordinal", models.BigIntegerField(default=campaigns.ids.next_ordinal, editable=False)),
                ("name", models.CharField()),
                (
                    "campaign",
                    models.ForeignKey(
                        editable=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaigns.campaign",
                    ),
                ),
            ],
            options={
                "ordering": ["ordinal"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Following",
            fields=[
                (
                    "id",
                    models.CharField(default=campaigns.ids.new_id, editable=False, primary_key=True, serialize=False),
                ),
                ("ordinal", models.BigIntegerField(default=campaigns.ids.next_ordinal, editable=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        editable=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaigns.campaign",
                    ),
                ),
                (
                    "follower",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="characters.character"
                    ),
                ),
                (
                    "leader",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="characters.character"
                    ),
                ),
            ],
            options={
                "ordering": ["ordinal"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Guise",
            fields=[
                (
                    "id",
                    models.CharField(default=campaigns.ids.new_id, editable=False, primary_key=True, serialize=False),
                ),
                ("ordinal", models.BigIntegerField(default=campaigns.ids.next_ordinal, editable=False)),
                ("key", models.CharField(max_length=100)),
                ("spec", models.JSONField(default=dict)),
                ("face", models.CharField(blank=True)),
                (
                    "campaign",
                    models.ForeignKey(
                        editable=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaigns.campaign",
                    ),
                ),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="characters.character"
                    ),
                ),
            ],
            options={
                "ordering": ["ordinal"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Hint",
            fields=[
                (
                    "id",
                    models.CharField(default=campaigns.ids.new_id, editable=False, primary_key=True, serialize=False),
                ),
                ("ordinal", models.BigIntegerField(default=campaigns.ids.next_ordinal, editable=False)),
                ("key", models.CharField(max_length=100)),
                ("spec", models.JSONField(default=dict)),
                (
                    "campaign",
                    models.ForeignKey(
                        editable=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaigns.campaign",
                    ),
                ),
            ],
            options={
                "ordering": ["ordinal"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Knower",
            fields=[
                (
                    "id",
                    models.CharField(default=campaigns.ids.new_id, editable=False, primary_key=True, serialize=False),
                ),
                ("ordinal", models.BigIntegerField(default=campaigns.ids.next_ordinal, editable=False)),
                (
                    "how",
                    models.CharField(
                        choices=[
                            ("always", "Always"),
                            ("found", "Found"),
                            ("told", "Told"),
                            ("witnessed", "Witnessed"),
                            ("invented", "Invented"),
                        ]
                    ),
                ),
                ("source", models.CharField(blank=True)),
                ("source_seen", models.BooleanField(default=False)),
                ("words", models.TextField(blank=True)),
                ("blames", models.CharField(null=True)),
                ("in_confidence", models.BooleanField(default=False)),
                ("heard_back", models.CharField(blank=True)),
                ("at", models.BigIntegerField()),
                (
                    "campaign",
                    models.ForeignKey(
                        editable=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaigns.campaign",
                    ),
                ),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="characters.character"
                    ),
                ),
                (
                    "fact",
                    models.ForeignKey(
                        db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name="+", to="world.fact"
                    ),
                ),
            ],
            options={
                "ordering": ["ordinal"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Knowledge",
            fields=[
                (
                    "id",
                    models.CharField(default=campaigns.ids.new_id, editable=False, primary_key=True, serialize=False),
                ),
                ("ordinal", models.BigIntegerField(default=campaigns.ids.next_ordinal, editable=False)),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("explored", "Explored"),
                            ("exit", "Exit"),
                            ("found", "Found"),
                            ("met", "Met"),
                            ("name", "Name"),
                            ("searched", "Searched"),
                        ]
                    ),
                ),
                ("subject", models.CharField()),
                (
                    "campaign",
                    models.ForeignKey(
                        editable=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaigns.campaign",
                    ),
                ),
                (
                    "character",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="characters.character",
                    ),
                ),
            ],
            options={
                "ordering": ["ordinal"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Picture",
            fields=[
                (
                    "id",
                    models.CharField(default=campaigns.ids.new_id, editable=False, primary_key=True, serialize=False),
                ),
                ("ordinal", models.BigIntegerField(default=campaigns.ids.next_ordinal, editable=False)),
                ("key", models.CharField(max_length=100)),
                ("spec", models.JSONField(default=dict)),
                ("file", models.CharField(blank=True)),
                ("under_grid", models.BooleanField(default=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        editable=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaigns.campaign",
                    ),
                ),
                (
                    "character",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="characters.character",
                    ),
                ),
                (
                    "guise",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.CASCADE, related_name="+", to="world.guise"
                    ),
                ),
            ],
            options={
                "ordering": ["ordinal"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Lore",
            fields=[
                (
                    "id",
                    models.CharField(default=campaigns.ids.new_id, editable=False, primary_key=True, serialize=False),
                ),
                ("ordinal", models.BigIntegerField(default=campaigns.ids.next_ordinal, editable=False)),
                ("key", models.CharField(max_length=100)),
                ("spec", models.JSONField(default=dict)),
                ("public", models.BooleanField(default=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        editable=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaigns.campaign",
                    ),
                ),
                (
                    "picture",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.SET_NULL, related_name="+", to="world.picture"
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "lore",
                "ordering": ["ordinal"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Handout",
            fields=[
                (
                    "id",
                    models.CharField(default=campaigns.ids.new_id, editable=False, primary_key=True, serialize=False),
                ),
                ("ordinal", models.BigIntegerField(default=campaigns.ids.next_ordinal, editable=False)),
                ("title", models.CharField(default="")),
                ("at", models.BigIntegerField()),
                (
                    "campaign",
                    models.ForeignKey(
                        editable=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaigns.campaign",
                    ),
                ),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="characters.character"
                    ),
                ),
                (
                    "lore",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.CASCADE, related_name="+", to="world.lore"
                    ),
                ),
                (
                    "picture",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.CASCADE, related_name="+", to="world.picture"
                    ),
                ),
            ],
            options={
                "ordering": ["ordinal"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="PictureFile",
            fields=[
                ("id", models.BigAutoField(primary_key=True, serialize=False)),
                ("name", models.CharField()),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
                ("width", models.PositiveSmallIntegerField()),
                ("height", models.PositiveSmallIntegerField()),
                ("content", models.BinaryField()),
                ("small", models.BinaryField()),
                (
                    "campaign",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaigns.campaign",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Quest",
            fields=[
                (
                    "id",
                    models.CharField(default=campaigns.ids.new_id, editable=False, primary_key=True, serialize=False),
                ),
                ("ordinal", models.BigIntegerField(default=campaigns.ids.next_ordinal, editable=False)),
                ("key", models.CharField(max_length=100)),
                ("spec", models.JSONField(default=dict)),
                (
                    "status",
                    models.CharField(
                        choices=[("waiting", "Waiting"), ("active", "Active"), ("done", "Done"), ("failed", "Failed")],
                        default="waiting",
                    ),
                ),
                ("reached", django.contrib.postgres.fields.ArrayField(base_field=models.CharField(), default=list)),
                ("knowers", django.contrib.postgres.fields.ArrayField(base_field=models.CharField(), default=list)),
                ("epilogue", models.TextField(blank=True)),
                (
                    "campaign",
                    models.ForeignKey(
                        editable=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaigns.campaign",
                    ),
                ),
            ],
            options={
                "ordering": ["ordinal"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Room",
            fields=[
                (
                    "id",
                    models.CharField(default=campaigns.ids.new_id, editable=False, primary_key=True, serialize=False),
                ),
                ("ordinal", models.BigIntegerField(default=campaigns.ids.next_ordinal, editable=False)),
                ("key", models.CharField(max_length=100)),
                ("name", models.CharField(max_length=100)),
                ("description", models.TextField(blank=True)),
                ("secret", models.TextField(blank=True, help_text="For the DM alone.")),
                ("frozen", models.BooleanField(default=False, editable=False)),
                (
                    "biome",
                    models.CharField(
                        choices=[
                            ("town", "town"),
                            ("interior", "interior"),
                            ("dungeon", "dungeon"),
                            ("cave", "cave"),
                            ("forest", "forest"),
                            ("swamp", "swamp"),
                            ("mountain", "mountain"),
                            ("desert", "desert"),
                        ],
                        default="interior",
                    ),
                ),
                ("width", models.PositiveSmallIntegerField(default=6)),
                ("height", models.PositiveSmallIntegerField(default=6)),
                ("walls", models.JSONField(blank=True, default=list)),
                ("terrain", models.JSONField(blank=True, default=dict)),
                (
                    "entrance",
                    django.contrib.postgres.fields.ArrayField(
                        base_field=models.IntegerField(),
                        blank=True,
                        help_text="Where a new hero appears.",
                        null=True,
                        size=2,
                    ),
                ),
                (
                    "acoustics",
                    models.CharField(
                        choices=[
                            ("loud", "loud"),
                            ("ordinary", "ordinary"),
                            ("quiet", "quiet"),
                            ("echoing", "echoing"),
                            ("open", "open"),
                        ],
                        default="ordinary",
                    ),
                ),
                (
                    "atmospherics",
                    django.contrib.postgres.fields.ArrayField(base_field=models.CharField(), blank=True, default=list),
                ),
                ("zones", models.JSONField(default=list, editable=False)),
                ("lights", models.JSONField(blank=True, default=list)),
                ("flames", models.JSONField(default=list, editable=False)),
                ("traces", models.JSONField(default=list, editable=False)),
                ("fades_at", models.BigIntegerField(blank=True, editable=False, null=True)),
                (
                    "campaign",
                    models.ForeignKey(
                        editable=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaigns.campaign",
                    ),
                ),
            ],
            options={
                "ordering": ["ordinal"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Placement",
            fields=[
                (
                    "id",
                    models.CharField(default=campaigns.ids.new_id, editable=False, primary_key=True, serialize=False),
                ),
                ("ordinal", models.BigIntegerField(default=campaigns.ids.next_ordinal, editable=False)),
                ("x", models.PositiveSmallIntegerField()),
                ("y", models.PositiveSmallIntegerField()),
                ("stealth", models.PositiveSmallIntegerField(blank=True, null=True)),
                (
                    "found_by",
                    django.contrib.postgres.fields.ArrayField(base_field=models.CharField(), blank=True, default=list),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        editable=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaigns.campaign",
                    ),
                ),
                (
                    "character",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE, related_name="placement", to="characters.character"
                    ),
                ),
                (
                    "room",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="%(class)ss", to="world.room"
                    ),
                ),
            ],
            options={
                "ordering": ["ordinal"],
                "abstract": False,
            },
        ),
        migrations.AddField(
            model_name="picture",
            name="room",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.CASCADE, related_name="+", to="world.room"
            ),
        ),
        migrations.CreateModel(
            name="Parting",
            fields=[
                (
                    "id",
                    models.CharField(default=campaigns.ids.new_id, editable=False, primary_key=True, serialize=False),
                ),
                ("ordinal", models.BigIntegerField(default=campaigns.ids.next_ordinal, editable=False)),
                ("direction", models.CharField(blank=True)),
                (
                    "campaign",
                    models.ForeignKey(
                        editable=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaigns.campaign",
                    ),
                ),
                (
                    "hero",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="characters.character",
                    ),
                ),
                (
                    "other",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="characters.character"
                    ),
                ),
                (
                    "room",
                    models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name="+", to="world.room"),
                ),
            ],
            options={
                "ordering": ["ordinal"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="LooseItem",
            fields=[
                (
                    "id",
                    models.CharField(default=campaigns.ids.new_id, editable=False, primary_key=True, serialize=False),
                ),
                ("ordinal", models.BigIntegerField(default=campaigns.ids.next_ordinal, editable=False)),
                ("x", models.PositiveSmallIntegerField()),
                ("y", models.PositiveSmallIntegerField()),
                ("hidden", models.BooleanField(default=False)),
                ("dc", models.PositiveSmallIntegerField(default=15, verbose_name="DC to notice")),
                (
                    "campaign",
                    models.ForeignKey(
                        editable=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaigns.campaign",
                    ),
                ),
                (
                    "item",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="characters.item"
                    ),
                ),
                (
                    "room",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="%(class)ss", to="world.room"
                    ),
                ),
            ],
            options={
                "ordering": ["ordinal"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="LooseCoin",
            fields=[
                (
                    "id",
                    models.CharField(default=campaigns.ids.new_id, editable=False, primary_key=True, serialize=False),
                ),
                ("ordinal", models.BigIntegerField(default=campaigns.ids.next_ordinal, editable=False)),
                ("x", models.PositiveSmallIntegerField()),
                ("y", models.PositiveSmallIntegerField()),
                ("cp", models.PositiveBigIntegerField()),
                (
                    "campaign",
                    models.ForeignKey(
                        editable=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaigns.campaign",
                    ),
                ),
                (
                    "room",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="%(class)ss", to="world.room"
                    ),
                ),
            ],
            options={
                "ordering": ["ordinal"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Feature",
            fields=[
                (
                    "id",
                    models.CharField(default=campaigns.ids.new_id, editable=False, primary_key=True, serialize=False),
                ),
                ("ordinal", models.BigIntegerField(default=campaigns.ids.next_ordinal, editable=False)),
                ("key", models.CharField(max_length=100)),
                ("spec", models.JSONField(default=dict)),
                ("revealed", models.BooleanField(default=False)),
                ("removed", models.BooleanField(default=False)),
                ("attempts", models.JSONField(default=list)),
                (
                    "campaign",
                    models.ForeignKey(
                        editable=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaigns.campaign",
                    ),
                ),
                (
                    "room",
                    models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name="+", to="world.room"),
                ),
            ],
            options={
                "ordering": ["ordinal"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Exit",
            fields=[
                (
                    "id",
                    models.CharField(default=campaigns.ids.new_id, editable=False, primary_key=True, serialize=False),
                ),
                ("ordinal", models.BigIntegerField(default=campaigns.ids.next_ordinal, editable=False)),
                (
                    "direction",
                    models.CharField(
                        choices=[
                            ("north", "north"),
                            ("northeast", "northeast"),
                            ("east", "east"),
                            ("southeast", "southeast"),
                            ("south", "south"),
                            ("southwest", "southwest"),
                            ("west", "west"),
                            ("northwest", "northwest"),
                            ("up", "up"),
                            ("down", "down"),
                        ]
                    ),
                ),
                ("at", django.contrib.postgres.fields.ArrayField(base_field=models.IntegerField(), size=2)),
                (
                    "arrive",
                    django.contrib.postgres.fields.ArrayField(base_field=models.IntegerField(), null=True, size=2),
                ),
                (
                    "state",
                    models.CharField(
                        choices=[("open", "Open"), ("closed", "Closed"), ("locked", "Locked")], default="open"
                    ),
                ),
                ("hidden", models.BooleanField(default=False)),
                ("dc", models.PositiveSmallIntegerField(default=15, verbose_name="DC to notice")),
                ("name", models.CharField(blank=True, max_length=100)),
                ("minutes", models.PositiveIntegerField(default=0)),
                ("lock_key", models.CharField(blank=True, max_length=100)),
                ("pick_dc", models.PositiveSmallIntegerField(default=15)),
                ("force_dc", models.PositiveSmallIntegerField(default=18)),
                ("jams", models.PositiveSmallIntegerField(default=0)),
                ("broken", models.BooleanField(default=False)),
                ("sealed_by", models.CharField(blank=True)),
                ("hint", models.TextField(blank=True)),
                ("depth", models.PositiveSmallIntegerField(default=2)),
                ("awaited", models.BooleanField(default=False)),
                ("remembered", models.JSONField(default=dict)),
                (
                    "campaign",
                    models.ForeignKey(
                        editable=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaigns.campaign",
                    ),
                ),
                (
                    "room",
                    models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name="+", to="world.room"),
                ),
                (
                    "to",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.CASCADE, related_name="+", to="world.room"
                    ),
                ),
            ],
            options={
                "ordering": ["ordinal"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Threat",
            fields=[
                (
                    "id",
                    models.CharField(default=campaigns.ids.new_id, editable=False, primary_key=True, serialize=False),
                ),
                ("ordinal", models.BigIntegerField(default=campaigns.ids.next_ordinal, editable=False)),
                ("key", models.CharField(max_length=100)),
                ("spec", models.JSONField(default=dict)),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("waiting", "Waiting"),
                            ("active", "Active"),
                            ("stopped", "Stopped"),
                            ("fulfilled", "Fulfilled"),
                        ],
                        default="waiting",
                    ),
                ),
                ("taken", models.PositiveSmallIntegerField(default=0)),
                ("since", models.BigIntegerField(default=0)),
                (
                    "campaign",
                    models.ForeignKey(
                        editable=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaigns.campaign",
                    ),
                ),
            ],
            options={
                "ordering": ["ordinal"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Trap",
            fields=[
                (
                    "id",
                    models.CharField(default=campaigns.ids.new_id, editable=False, primary_key=True, serialize=False),
                ),
                ("ordinal", models.BigIntegerField(default=campaigns.ids.next_ordinal, editable=False)),
                ("key", models.CharField(max_length=100)),
                ("spec", models.JSONField(default=dict)),
                ("disarmed", models.BooleanField(default=False)),
                ("sprung_at", models.BigIntegerField(null=True)),
                (
                    "campaign",
                    models.ForeignKey(
                        editable=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaigns.campaign",
                    ),
                ),
                (
                    "room",
                    models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name="+", to="world.room"),
                ),
            ],
            options={
                "ordering": ["ordinal"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Volunteer",
            fields=[
                (
                    "id",
                    models.CharField(default=campaigns.ids.new_id, editable=False, primary_key=True, serialize=False),
                ),
                ("ordinal", models.BigIntegerField(default=campaigns.ids.next_ordinal, editable=False)),
                ("key", models.CharField(max_length=100)),
                ("spec", models.JSONField(default=dict)),
                (
                    "campaign",
                    models.ForeignKey(
                        editable=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaigns.campaign",
                    ),
                ),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="characters.character"
                    ),
                ),
            ],
            options={
                "ordering": ["ordinal"],
                "abstract": False,
            },
        ),
        pgtrigger.migrations.AddTrigger(
            model_name="chapter",
            trigger=pgtrigger.compiler.Trigger(
                name="journal",
                sql=pgtrigger.compiler.UpsertTriggerSql(
                    condition="WHEN (current_setting('wayside.turn', true) IS DISTINCT FROM 'unjournalled')",
                    declare="DECLARE running text; locked text;",
                    func="\n            running := coalesce(current_setting('wayside.turn', true), '');\n            locked := current_setting('wayside.campaign', true);\n            IF running = '' THEN\n                RAISE EXCEPTION 'Game rows change only inside a command.';\n            ELSIF OLD.campaign_id <> locked OR NEW.campaign_id <> locked THEN\n                RAISE EXCEPTION 'A command changes only its own campaign.';\n            ELSIF to_jsonb(OLD) IS DISTINCT FROM to_jsonb(NEW) THEN\n                INSERT INTO campaigns_image (campaign_id, turn, \"table\", row_id, before, after)\n                VALUES (locked, running, TG_TABLE_NAME, coalesce(NEW.id, OLD.id), to_jsonb(OLD), to_jsonb(NEW));\n            END IF;\n            RETURN NULL;\n        ",
                    hash="02b56639b8794ce9f7a543345e5dc927995da1e4",
                    operation="INSERT OR UPDATE OR DELETE",
                    pgid="pgtrigger_journal_dceca",
                    table="world_chapter",
                    when="AFTER",
                ),
            ),
        ),
        migrations.AddConstraint(
            model_name="companion",
            constraint=models.UniqueConstraint(fields=("campaign", "key"), name="one_companion_per_key"),
        ),
        pgtrigger.migrations.AddTrigger(
            model_name="companion",
            trigger=pgtrigger.compiler.Trigger(
                name="journal",
                sql=pgtrigger.compiler.UpsertTriggerSql(
                    condition="WHEN (current_setting('wayside.turn', true) IS DISTINCT FROM 'unjournalled')",
                    declare="DECLARE running text; locked text;",
                    func="\n            running := coalesce(current_setting('wayside.turn', true), '');\n            locked := current_setting('wayside.campaign', true);\n            IF running = '' THEN\n                RAISE EXCEPTION 'Game rows change only inside a command.';\n            ELSIF OLD.campaign_id <> locked OR NEW.campaign_id <> locked THEN\n                RAISE EXCEPTION 'A command changes only its own campaign.';\n            ELSIF to_jsonb(OLD) IS DISTINCT FROM to_jsonb(NEW) THEN\n                INSERT INTO campaigns_image (campaign_id, turn, \"table\", row_id, before, after)\n                VALUES (locked, running, TG_TABLE_NAME, coalesce(NEW.id, OLD.id), to_jsonb(OLD), to_jsonb(NEW));\n            END IF;\n            RETURN NULL;\n        ",
                    hash="db85da1d5a6ab3adaefdd93d86c7c191ecc24613",
                    operation="INSERT OR UPDATE OR DELETE",
                    pgid="pgtrigger_journal_dadc8",
                    table="world_companion",
                    when="AFTER",
                ),
            ),
        ),
        migrations.AddConstraint(
            model_name="fact",
            constraint=models.UniqueConstraint(fields=("campaign", "key"), name="one_fact_per_key"),
        ),
        pgtrigger.migrations.AddTrigger(
            model_name="fact",
            trigger=pgtrigger.compiler.Trigger(
                name="journal",
                sql=pgtrigger.compiler.UpsertTriggerSql(
                    condition="WHEN (current_setting('wayside.turn', true) IS DISTINCT FROM 'unjournalled')",
                    declare="DECLARE running text; locked text;",
                    func="\n            running := coalesce(current_setting('wayside.turn', true), '');\n            locked := current_setting('wayside.campaign', true);\n            IF running = '' THEN\n                RAISE EXCEPTION 'Game rows change only inside a command.';\n            ELSIF OLD.campaign_id <> locked OR NEW.campaign_id <> locked THEN\n                RAISE EXCEPTION 'A command changes only its own campaign.';\n            ELSIF to_jsonb(OLD) IS DISTINCT FROM to_jsonb(NEW) THEN\n                INSERT INTO campaigns_image (campaign_id, turn, \"table\", row_id, before, after)\n                VALUES (locked, running, TG_TABLE_NAME, coalesce(NEW.id, OLD.id), to_jsonb(OLD), to_jsonb(NEW));\n            END IF;\n            RETURN NULL;\n        ",
                    hash="6f715e3cc83c7a9fd167910edece91ff6b78a43d",
                    operation="INSERT OR UPDATE OR DELETE",
                    pgid="pgtrigger_journal_39277",
                    table="world_fact",
                    when="AFTER",
                ),
            ),
        ),
        migrations.AddConstraint(
            model_name="flag",
            constraint=models.UniqueConstraint(fields=("campaign", "name"), name="one_flag_per_name"),
        ),
        pgtrigger.migrations.AddTrigger(
            model_name="flag",
            trigger=pgtrigger.compiler.Trigger(
                name="journal",
                sql=pgtrigger.compiler.UpsertTriggerSql(
                    condition="WHEN (current_setting('wayside.turn', true) IS DISTINCT FROM 'unjournalled')",
                    declare="DECLARE running text; locked text;",
                    func="\n            running := coalesce(current_setting('wayside.turn', true), '');\n            locked := current_setting('wayside.campaign', true);\n            IF running = '' THEN\n                RAISE EXCEPTION 'Game rows change only inside a command.';\n            ELSIF OLD.campaign_id <> locked OR NEW.campaign_id <> locked THEN\n                RAISE EXCEPTION 'A command changes only its own campaign.';\n            ELSIF to_jsonb(OLD) IS DISTINCT FROM to_jsonb(NEW) THEN\n                INSERT INTO campaigns_image (campaign_id, turn, \"table\", row_id, before, after)\n                VALUES (locked, running, TG_TABLE_NAME, coalesce(NEW.id, OLD.id), to_jsonb(OLD), to_jsonb(NEW));\n            END IF;\n            RETURN NULL;\n        ",
                    hash="fad83476d757663b00c89c999fffb28579be684d",
                    operation="INSERT OR UPDATE OR DELETE",
                    pgid="pgtrigger_journal_c8ed6",
                    table="world_flag",
                    when="AFTER",
                ),
            ),
        ),
        pgtrigger.migrations.AddTrigger(
            model_name="following",
            trigger=pgtrigger.compiler.Trigger(
                name="journal",
                sql=pgtrigger.compiler.UpsertTriggerSql(
                    condition="WHEN (current_setting('wayside.turn', true) IS DISTINCT FROM 'unjournalled')",
                    declare="DECLARE running text; locked text;",
                    func="\n            running := coalesce(current_setting('wayside.turn', true), '');\n            locked := current_setting('wayside.campaign', true);\n            IF running = '' THEN\n                RAISE EXCEPTION 'Game rows change only inside a command.';\n            ELSIF OLD.campaign_id <> locked OR NEW.campaign_id <> locked THEN\n                RAISE EXCEPTION 'A command changes only its own campaign.';\n            ELSIF to_jsonb(OLD) IS DISTINCT FROM to_jsonb(NEW) THEN\n                INSERT INTO campaigns_image (campaign_id, turn, \"table\", row_id, before, after)\n                VALUES (locked, running, TG_TABLE_NAME, coalesce(NEW.id, OLD.id), to_jsonb(OLD), to_jsonb(NEW));\n            END IF;\n            RETURN NULL;\n        ",
                    hash="0c071b3a8b14e561f47b563594d69d72272e4b28",
                    operation="INSERT OR UPDATE OR DELETE",
                    pgid="pgtrigger_journal_8bc72",
                    table="world_following",
                    when="AFTER",
                ),
            ),
        ),
        migrations.AddConstraint(
            model_name="guise",
            constraint=models.UniqueConstraint(fields=("campaign", "key"), name="one_guise_per_key"),
        ),
        pgtrigger.migrations.AddTrigger(
            model_name="guise",
            trigger=pgtrigger.compiler.Trigger(
                name="journal",
                sql=pgtrigger.compiler.UpsertTriggerSql(
                    condition="WHEN (current_setting('wayside.turn', true) IS DISTINCT FROM 'unjournalled')",
                    declare="DECLARE running text; locked text;",
                    func="\n            running := coalesce(current_setting('wayside.turn', true), '');\n            locked := current_setting('wayside.campaign', true);\n            IF running = '' THEN\n                RAISE EXCEPTION 'Game rows change only inside a command.';\n            ELSIF OLD.campaign_id <> locked OR NEW.campaign_id <> locked THEN\n                RAISE EXCEPTION 'A command changes only its own campaign.';\n            ELSIF to_jsonb(OLD) IS DISTINCT FROM to_jsonb(NEW) THEN\n                INSERT INTO campaigns_image (campaign_id, turn, \"table\", row_id, before, after)\n                VALUES (locked, running, TG_TABLE_NAME, coalesce(NEW.id, OLD.id), to_jsonb(OLD), to_jsonb(NEW));\n            END IF;\n            RETURN NULL;\n        ",
                    hash="d28177e0d850cbb6dbcbac10aaf81cfd0f10d13c",
                    operation="INSERT OR UPDATE OR DELETE",
                    pgid="pgtrigger_journal_27743",
                    table="world_guise",
                    when="AFTER",
                ),
            ),
        ),
        migrations.AddConstraint(
            model_name="hint",
            constraint=models.UniqueConstraint(fields=("campaign", "key"), name="one_hint_per_key"),
        ),
        pgtrigger.migrations.AddTrigger(
            model_name="hint",
            trigger=pgtrigger.compiler.Trigger(
                name="journal",
                sql=pgtrigger.compiler.UpsertTriggerSql(
                    condition="WHEN (current_setting('wayside.turn', true) IS DISTINCT FROM 'unjournalled')",
                    declare="DECLARE running text; locked text;",
                    func="\n            running := coalesce(current_setting('wayside.turn', true), '');\n            locked := current_setting('wayside.campaign', true);\n            IF running = '' THEN\n                RAISE EXCEPTION 'Game rows change only inside a command.';\n            ELSIF OLD.campaign_id <> locked OR NEW.campaign_id <> locked THEN\n                RAISE EXCEPTION 'A command changes only its own campaign.';\n            ELSIF to_jsonb(OLD) IS DISTINCT FROM to_jsonb(NEW) THEN\n                INSERT INTO campaigns_image (campaign_id, turn, \"table\", row_id, before, after)\n                VALUES (locked, running, TG_TABLE_NAME, coalesce(NEW.id, OLD.id), to_jsonb(OLD), to_jsonb(NEW));\n            END IF;\n            RETURN NULL;\n        ",
                    hash="f6d123bbeeb2ecb9b9dce9e0ac19d5eece481d6e",
                    operation="INSERT OR UPDATE OR DELETE",
                    pgid="pgtrigger_journal_06da3",
                    table="world_hint",
                    when="AFTER",
                ),
            ),
        ),
        migrations.AddConstraint(
            model_name="knower",
            constraint=models.UniqueConstraint(fields=("fact", "character"), name="known_once"),
        ),
        pgtrigger.migrations.AddTrigger(
            model_name="knower",
            trigger=pgtrigger.compiler.Trigger(
                name="journal",
                sql=pgtrigger.compiler.UpsertTriggerSql(
                    condition="WHEN (current_setting('wayside.turn', true) IS DISTINCT FROM 'unjournalled')",
                    declare="DECLARE running text; locked text;",
                    func="\n            running := coalesce(current_setting('wayside.turn', true), '');\n            locked := current_setting('wayside.campaign', true);\n            IF running = '' THEN\n                RAISE EXCEPTION 'Game rows change only inside a command.';\n            ELSIF OLD.campaign_id <> locked OR NEW.campaign_id <> locked THEN\n                RAISE EXCEPTION 'A command changes only its own campaign.';\n            ELSIF to_jsonb(OLD) IS DISTINCT FROM to_jsonb(NEW) THEN\n                INSERT INTO campaigns_image (campaign_id, turn, \"table\", row_id, before, after)\n                VALUES (locked, running, TG_TABLE_NAME, coalesce(NEW.id, OLD.id), to_jsonb(OLD), to_jsonb(NEW));\n            END IF;\n            RETURN NULL;\n        ",
                    hash="9c5151fe5c90fcfae3f2da42fd87b2881ff547d8",
                    operation="INSERT OR UPDATE OR DELETE",
                    pgid="pgtrigger_journal_4fa8d",
                    table="world_knower",
                    when="AFTER",
                ),
            ),
        ),
        migrations.AddIndex(
            model_name="knowledge",
            index=models.Index(fields=["subject"], name="world_knowl_subject_efe376_idx"),
        ),
        migrations.AddConstraint(
            model_name="knowledge",
            constraint=models.UniqueConstraint(fields=("character", "kind", "subject"), name="learnt_once"),
        ),
        pgtrigger.migrations.AddTrigger(
            model_name="knowledge",
            trigger=pgtrigger.compiler.Trigger(
                name="journal",
                sql=pgtrigger.compiler.UpsertTriggerSql(
                    condition="WHEN (current_setting('wayside.turn', true) IS DISTINCT FROM 'unjournalled')",
                    declare="DECLARE running text; locked text;",
                    func="\n            running := coalesce(current_setting('wayside.turn', true), '');\n            locked := current_setting('wayside.campaign', true);\n            IF running = '' THEN\n                RAISE EXCEPTION 'Game rows change only inside a command.';\n            ELSIF OLD.campaign_id <> locked OR NEW.campaign_id <> locked THEN\n                RAISE EXCEPTION 'A command changes only its own campaign.';\n            ELSIF to_jsonb(OLD) IS DISTINCT FROM to_jsonb(NEW) THEN\n                INSERT INTO campaigns_image (campaign_id, turn, \"table\", row_id, before, after)\n                VALUES (locked, running, TG_TABLE_NAME, coalesce(NEW.id, OLD.id), to_jsonb(OLD), to_jsonb(NEW));\n            END IF;\n            RETURN NULL;\n        ",
                    hash="a43b294d2b7f433f996d2508ad97b35403898e9e",
                    operation="INSERT OR UPDATE OR DELETE",
                    pgid="pgtrigger_journal_b9bc3",
                    table="world_knowledge",
                    when="AFTER",
                ),
            ),
        ),
        migrations.AddConstraint(
            model_name="lore",
            constraint=models.UniqueConstraint(fields=("campaign", "key"), name="one_lore_per_key"),
        ),
        pgtrigger.migrations.AddTrigger(
            model_name="lore",
            trigger=pgtrigger.compiler.Trigger(
                name="journal",
                sql=pgtrigger.compiler.UpsertTriggerSql(
                    condition="WHEN (current_setting('wayside.turn', true) IS DISTINCT FROM 'unjournalled')",
                    declare="DECLARE running text; locked text;",
                    func="\n            running := coalesce(current_setting('wayside.turn', true), '');\n            locked := current_setting('wayside.campaign', true);\n            IF running = '' THEN\n                RAISE EXCEPTION 'Game rows change only inside a command.';\n            ELSIF OLD.campaign_id <> locked OR NEW.campaign_id <> locked THEN\n                RAISE EXCEPTION 'A command changes only its own campaign.';\n            ELSIF to_jsonb(OLD) IS DISTINCT FROM to_jsonb(NEW) THEN\n                INSERT INTO campaigns_image (campaign_id, turn, \"table\", row_id, before, after)\n                VALUES (locked, running, TG_TABLE_NAME, coalesce(NEW.id, OLD.id), to_jsonb(OLD), to_jsonb(NEW));\n            END IF;\n            RETURN NULL;\n        ",
                    hash="c6e5503cd4672aeee52285e4ae2b4e26e5c2a197",
                    operation="INSERT OR UPDATE OR DELETE",
                    pgid="pgtrigger_journal_a9f3d",
                    table="world_lore",
                    when="AFTER",
                ),
            ),
        ),
        pgtrigger.migrations.AddTrigger(
            model_name="handout",
            trigger=pgtrigger.compiler.Trigger(
                name="journal",
                sql=pgtrigger.compiler.UpsertTriggerSql(
                    condition="WHEN (current_setting('wayside.turn', true) IS DISTINCT FROM 'unjournalled')",
                    declare="DECLARE running text; locked text;",
                    func="\n            running := coalesce(current_setting('wayside.turn', true), '');\n            locked := current_setting('wayside.campaign', true);\n            IF running = '' THEN\n                RAISE EXCEPTION 'Game rows change only inside a command.';\n            ELSIF OLD.campaign_id <> locked OR NEW.campaign_id <> locked THEN\n                RAISE EXCEPTION 'A command changes only its own campaign.';\n            ELSIF to_jsonb(OLD) IS DISTINCT FROM to_jsonb(NEW) THEN\n                INSERT INTO campaigns_image (campaign_id, turn, \"table\", row_id, before, after)\n                VALUES (locked, running, TG_TABLE_NAME, coalesce(NEW.id, OLD.id), to_jsonb(OLD), to_jsonb(NEW));\n            END IF;\n            RETURN NULL;\n        ",
                    hash="9e19d64c3d3af6cb3353d96d738167833dc49097",
                    operation="INSERT OR UPDATE OR DELETE",
                    pgid="pgtrigger_journal_07dbf",
                    table="world_handout",
                    when="AFTER",
                ),
            ),
        ),
        migrations.AddConstraint(
            model_name="picturefile",
            constraint=models.UniqueConstraint(fields=("campaign", "name"), name="one_file_per_name"),
        ),
        migrations.AddConstraint(
            model_name="quest",
            constraint=models.UniqueConstraint(fields=("campaign", "key"), name="one_quest_per_key"),
        ),
        pgtrigger.migrations.AddTrigger(
            model_name="quest",
            trigger=pgtrigger.compiler.Trigger(
                name="journal",
                sql=pgtrigger.compiler.UpsertTriggerSql(
                    condition="WHEN (current_setting('wayside.turn', true) IS DISTINCT FROM 'unjournalled')",
                    declare="DECLARE running text; locked text;",
                    func="\n            running := coalesce(current_setting('wayside.turn', true), '');\n            locked := current_setting('wayside.campaign', true);\n            IF running = '' THEN\n                RAISE EXCEPTION 'Game rows change only inside a command.';\n            ELSIF OLD.campaign_id <> locked OR NEW.campaign_id <> locked THEN\n                RAISE EXCEPTION 'A command changes only its own campaign.';\n            ELSIF to_jsonb(OLD) IS DISTINCT FROM to_jsonb(NEW) THEN\n                INSERT INTO campaigns_image (campaign_id, turn, \"table\", row_id, before, after)\n                VALUES (locked, running, TG_TABLE_NAME, coalesce(NEW.id, OLD.id), to_jsonb(OLD), to_jsonb(NEW));\n            END IF;\n            RETURN NULL;\n        ",
                    hash="7e719c829d9124a4a409275612650af5fc47014c",
                    operation="INSERT OR UPDATE OR DELETE",
                    pgid="pgtrigger_journal_3ee5b",
                    table="world_quest",
                    when="AFTER",
                ),
            ),
        ),
        migrations.AddIndex(
            model_name="room",
            index=models.Index(fields=["campaign", "fades_at"], name="world_room_campaig_b66cc4_idx"),
        ),
        migrations.AddIndex(
            model_name="room",
            index=models.Index(
                condition=models.Q(("zones", []), _negated=True), fields=["campaign"], name="rooms_with_zones"
            ),
        ),
        migrations.AddConstraint(
            model_name="room",
            constraint=models.UniqueConstraint(fields=("campaign", "key"), name="one_room_per_key"),
        ),
        pgtrigger.migrations.AddTrigger(
            model_name="room",
            trigger=pgtrigger.compiler.Trigger(
                name="journal",
                sql=pgtrigger.compiler.UpsertTriggerSql(
                    condition="WHEN (current_setting('wayside.turn', true) IS DISTINCT FROM 'unjournalled')",
                    declare="DECLARE running text; locked text;",
                    func="\n            running := coalesce(current_setting('wayside.turn', true), '');\n            locked := current_setting('wayside.campaign', true);\n            IF running = '' THEN\n                RAISE EXCEPTION 'Game rows change only inside a command.';\n            ELSIF OLD.campaign_id <> locked OR NEW.campaign_id <> locked THEN\n                RAISE EXCEPTION 'A command changes only its own campaign.';\n            ELSIF to_jsonb(OLD) IS DISTINCT FROM to_jsonb(NEW) THEN\n                INSERT INTO campaigns_image (campaign_id, turn, \"table\", row_id, before, after)\n                VALUES (locked, running, TG_TABLE_NAME, coalesce(NEW.id, OLD.id), to_jsonb(OLD), to_jsonb(NEW));\n            END IF;\n            RETURN NULL;\n        ",
                    hash="38680af7dff4c8788a442a38dfb0174df9937d17",
                    operation="INSERT OR UPDATE OR DELETE",
                    pgid="pgtrigger_journal_8966e",
                    table="world_room",
                    when="AFTER",
                ),
            ),
        ),
        pgtrigger.migrations.AddTrigger(
            model_name="placement",
            trigger=pgtrigger.compiler.Trigger(
                name="journal",
                sql=pgtrigger.compiler.UpsertTriggerSql(
                    condition="WHEN (current_setting('wayside.turn', true) IS DISTINCT FROM 'unjournalled')",
                    declare="DECLARE running text; locked text;",
                    func="\n            running := coalesce(current_setting('wayside.turn', true), '');\n            locked := current_setting('wayside.campaign', true);\n            IF running = '' THEN\n                RAISE EXCEPTION 'Game rows change only inside a command.';\n            ELSIF OLD.campaign_id <> locked OR NEW.campaign_id <> locked THEN\n                RAISE EXCEPTION 'A command changes only its own campaign.';\n            ELSIF to_jsonb(OLD) IS DISTINCT FROM to_jsonb(NEW) THEN\n                INSERT INTO campaigns_image (campaign_id, turn, \"table\", row_id, before, after)\n                VALUES (locked, running, TG_TABLE_NAME, coalesce(NEW.id, OLD.id), to_jsonb(OLD), to_jsonb(NEW));\n            END IF;\n            RETURN NULL;\n        ",
                    hash="c2a4845e4f1504f477954b3901a7b546207ee427",
                    operation="INSERT OR UPDATE OR DELETE",
                    pgid="pgtrigger_journal_d7a18",
                    table="world_placement",
                    when="AFTER",
                ),
            ),
        ),
        migrations.AddConstraint(
            model_name="picture",
            constraint=models.UniqueConstraint(fields=("campaign", "key"), name="one_picture_per_key"),
        ),
        pgtrigger.migrations.AddTrigger(
            model_name="picture",
            trigger=pgtrigger.compiler.Trigger(
                name="journal",
                sql=pgtrigger.compiler.UpsertTriggerSql(
                    condition="WHEN (current_setting('wayside.turn', true) IS DISTINCT FROM 'unjournalled')",
                    declare="DECLARE running text; locked text;",
                    func="\n            running := coalesce(current_setting('wayside.turn', true), '');\n            locked := current_setting('wayside.campaign', true);\n            IF running = '' THEN\n                RAISE EXCEPTION 'Game rows change only inside a command.';\n            ELSIF OLD.campaign_id <> locked OR NEW.campaign_id <> locked THEN\n                RAISE EXCEPTION 'A command changes only its own campaign.';\n            ELSIF to_jsonb(OLD) IS DISTINCT FROM to_jsonb(NEW) THEN\n                INSERT INTO campaigns_image (campaign_id, turn, \"table\", row_id, before, after)\n                VALUES (locked, running, TG_TABLE_NAME, coalesce(NEW.id, OLD.id), to_jsonb(OLD), to_jsonb(NEW));\n            END IF;\n            RETURN NULL;\n        ",
                    hash="f972fe526f4118150b4a7c5cc005a5e7075e167b",
                    operation="INSERT OR UPDATE OR DELETE",
                    pgid="pgtrigger_journal_527a6",
                    table="world_picture",
                    when="AFTER",
                ),
            ),
        ),
        migrations.AddConstraint(
            model_name="parting",
            constraint=models.UniqueConstraint(fields=("hero", "other"), name="parted_once"),
        ),
        pgtrigger.migrations.AddTrigger(
            model_name="parting",
            trigger=pgtrigger.compiler.Trigger(
                name="journal",
                sql=pgtrigger.compiler.UpsertTriggerSql(
                    condition="WHEN (current_setting('wayside.turn', true) IS DISTINCT FROM 'unjournalled')",
                    declare="DECLARE running text; locked text;",
                    func="\n            running := coalesce(current_setting('wayside.turn', true), '');\n            locked := current_setting('wayside.campaign', true);\n            IF running = '' THEN\n                RAISE EXCEPTION 'Game rows change only inside a command.';\n            ELSIF OLD.campaign_id <> locked OR NEW.campaign_id <> locked THEN\n                RAISE EXCEPTION 'A command changes only its own campaign.';\n            ELSIF to_jsonb(OLD) IS DISTINCT FROM to_jsonb(NEW) THEN\n                INSERT INTO campaigns_image (campaign_id, turn, \"table\", row_id, before, after)\n                VALUES (locked, running, TG_TABLE_NAME, coalesce(NEW.id, OLD.id), to_jsonb(OLD), to_jsonb(NEW));\n            END IF;\n            RETURN NULL;\n        ",
                    hash="378632e3d696e4baa68649ae049aa25ff8017863",
                    operation="INSERT OR UPDATE OR DELETE",
                    pgid="pgtrigger_journal_9a5db",
                    table="world_parting",
                    when="AFTER",
                ),
            ),
        ),
        pgtrigger.migrations.AddTrigger(
            model_name="looseitem",
            trigger=pgtrigger.compiler.Trigger(
                name="journal",
                sql=pgtrigger.compiler.UpsertTriggerSql(
                    condition="WHEN (current_setting('wayside.turn', true) IS DISTINCT FROM 'unjournalled')",
                    declare="DECLARE running text; locked text;",
                    func="\n            running := coalesce(current_setting('wayside.turn', true), '');\n            locked := current_setting('wayside.campaign', true);\n            IF running = '' THEN\n                RAISE EXCEPTION 'Game rows change only inside a command.';\n            ELSIF OLD.campaign_id <> locked OR NEW.campaign_id <> locked THEN\n                RAISE EXCEPTION 'A command changes only its own campaign.';\n            ELSIF to_jsonb(OLD) IS DISTINCT FROM to_jsonb(NEW) THEN\n                INSERT INTO campaigns_image (campaign_id, turn, \"table\", row_id, before, after)\n                VALUES (locked, running, TG_TABLE_NAME, coalesce(NEW.id, OLD.id), to_jsonb(OLD), to_jsonb(NEW));\n            END IF;\n            RETURN NULL;\n        ",
                    hash="eb9a7d9946c3503cb0a178b2d8aeb0ddfbb51139",
                    operation="INSERT OR UPDATE OR DELETE",
                    pgid="pgtrigger_journal_580a9",
                    table="world_looseitem",
                    when="AFTER",
                ),
            ),
        ),
        pgtrigger.migrations.AddTrigger(
            model_name="loosecoin",
            trigger=pgtrigger.compiler.Trigger(
                name="journal",
                sql=pgtrigger.compiler.UpsertTriggerSql(
                    condition="WHEN (current_setting('wayside.turn', true) IS DISTINCT FROM 'unjournalled')",
                    declare="DECLARE running text; locked text;",
                    func="\n            running := coalesce(current_setting('wayside.turn', true), '');\n            locked := current_setting('wayside.campaign', true);\n            IF running = '' THEN\n                RAISE EXCEPTION 'Game rows change only inside a command.';\n            ELSIF OLD.campaign_id <> locked OR NEW.campaign_id <> locked THEN\n                RAISE EXCEPTION 'A command changes only its own campaign.';\n            ELSIF to_jsonb(OLD) IS DISTINCT FROM to_jsonb(NEW) THEN\n                INSERT INTO campaigns_image (campaign_id, turn, \"table\", row_id, before, after)\n                VALUES (locked, running, TG_TABLE_NAME, coalesce(NEW.id, OLD.id), to_jsonb(OLD), to_jsonb(NEW));\n            END IF;\n            RETURN NULL;\n        ",
                    hash="4335629d4476e798fc89ac52a71fb39e17f2c42a",
                    operation="INSERT OR UPDATE OR DELETE",
                    pgid="pgtrigger_journal_11f12",
                    table="world_loosecoin",
                    when="AFTER",
                ),
            ),
        ),
        migrations.AddConstraint(
            model_name="feature",
            constraint=models.UniqueConstraint(fields=("campaign", "key"), name="one_feature_per_key"),
        ),
        pgtrigger.migrations.AddTrigger(
            model_name="feature",
            trigger=pgtrigger.compiler.Trigger(
                name="journal",
                sql=pgtrigger.compiler.UpsertTriggerSql(
                    condition="WHEN (current_setting('wayside.turn', true) IS DISTINCT FROM 'unjournalled')",
                    declare="DECLARE running text; locked text;",
                    func="\n            running := coalesce(current_setting('wayside.turn', true), '');\n            locked := current_setting('wayside.campaign', true);\n            IF running = '' THEN\n                RAISE EXCEPTION 'Game rows change only inside a command.';\n            ELSIF OLD.campaign_id <> locked OR NEW.campaign_id <> locked THEN\n                RAISE EXCEPTION 'A command changes only its own campaign.';\n            ELSIF to_jsonb(OLD) IS DISTINCT FROM to_jsonb(NEW) THEN\n                INSERT INTO campaigns_image (campaign_id, turn, \"table\", row_id, before, after)\n                VALUES (locked, running, TG_TABLE_NAME, coalesce(NEW.id, OLD.id), to_jsonb(OLD), to_jsonb(NEW));\n            END IF;\n            RETURN NULL;\n        ",
                    hash="7cbf5185b127e0558f149fd776794c2867c8cb1c",
                    operation="INSERT OR UPDATE OR DELETE",
                    pgid="pgtrigger_journal_0c3d5",
                    table="world_feature",
                    when="AFTER",
                ),
            ),
        ),
        pgtrigger.migrations.AddTrigger(
            model_name="exit",
            trigger=pgtrigger.compiler.Trigger(
                name="journal",
                sql=pgtrigger.compiler.UpsertTriggerSql(
                    condition="WHEN (current_setting('wayside.turn', true) IS DISTINCT FROM 'unjournalled')",
                    declare="DECLARE running text; locked text;",
                    func="\n            running := coalesce(current_setting('wayside.turn', true), '');\n            locked := current_setting('wayside.campaign', true);\n            IF running = '' THEN\n                RAISE EXCEPTION 'Game rows change only inside a command.';\n            ELSIF OLD.campaign_id <> locked OR NEW.campaign_id <> locked THEN\n                RAISE EXCEPTION 'A command changes only its own campaign.';\n            ELSIF to_jsonb(OLD) IS DISTINCT FROM to_jsonb(NEW) THEN\n                INSERT INTO campaigns_image (campaign_id, turn, \"table\", row_id, before, after)\n                VALUES (locked, running, TG_TABLE_NAME, coalesce(NEW.id, OLD.id), to_jsonb(OLD), to_jsonb(NEW));\n            END IF;\n            RETURN NULL;\n        ",
                    hash="e0029d22a844f2df98bd85c560ed10728477b434",
                    operation="INSERT OR UPDATE OR DELETE",
                    pgid="pgtrigger_journal_46307",
                    table="world_exit",
                    when="AFTER",
                ),
            ),
        ),
        migrations.AddConstraint(
            model_name="threat",
            constraint=models.UniqueConstraint(fields=("campaign", "key"), name="one_threat_per_key"),
        ),
        pgtrigger.migrations.AddTrigger(
            model_name="threat",
            trigger=pgtrigger.compiler.Trigger(
                name="journal",
                sql=pgtrigger.compiler.UpsertTriggerSql(
                    condition="WHEN (current_setting('wayside.turn', true) IS DISTINCT FROM 'unjournalled')",
                    declare="DECLARE running text; locked text;",
                    func="\n            running := coalesce(current_setting('wayside.turn', true), '');\n            locked := current_setting('wayside.campaign', true);\n            IF running = '' THEN\n                RAISE EXCEPTION 'Game rows change only inside a command.';\n            ELSIF OLD.campaign_id <> locked OR NEW.campaign_id <> locked THEN\n                RAISE EXCEPTION 'A command changes only its own campaign.';\n            ELSIF to_jsonb(OLD) IS DISTINCT FROM to_jsonb(NEW) THEN\n                INSERT INTO campaigns_image (campaign_id, turn, \"table\", row_id, before, after)\n                VALUES (locked, running, TG_TABLE_NAME, coalesce(NEW.id, OLD.id), to_jsonb(OLD), to_jsonb(NEW));\n            END IF;\n            RETURN NULL;\n        ",
                    hash="ea9be9ccc1138ebdbb26cfeae0dd5fb498c84354",
                    operation="INSERT OR UPDATE OR DELETE",
                    pgid="pgtrigger_journal_29f1a",
                    table="world_threat",
                    when="AFTER",
                ),
            ),
        ),
        migrations.AddConstraint(
            model_name="trap",
            constraint=models.UniqueConstraint(fields=("campaign", "key"), name="one_trap_per_key"),
        ),
        pgtrigger.migrations.AddTrigger(
            model_name="trap",
            trigger=pgtrigger.compiler.Trigger(
                name="journal",
                sql=pgtrigger.compiler.UpsertTriggerSql(
                    condition="WHEN (current_setting('wayside.turn', true) IS DISTINCT FROM 'unjournalled')",
                    declare="DECLARE running text; locked text;",
                    func="\n            running := coalesce(current_setting('wayside.turn', true), '');\n            locked := current_setting('wayside.campaign', true);\n            IF running = '' THEN\n                RAISE EXCEPTION 'Game rows change only inside a command.';\n            ELSIF OLD.campaign_id <> locked OR NEW.campaign_id <> locked THEN\n                RAISE EXCEPTION 'A command changes only its own campaign.';\n            ELSIF to_jsonb(OLD) IS DISTINCT FROM to_jsonb(NEW) THEN\n                INSERT INTO campaigns_image (campaign_id, turn, \"table\", row_id, before, after)\n                VALUES (locked, running, TG_TABLE_NAME, coalesce(NEW.id, OLD.id), to_jsonb(OLD), to_jsonb(NEW));\n            END IF;\n            RETURN NULL;\n        ",
                    hash="d7af8ada7b5696c95366d0834a610f96be14b247",
                    operation="INSERT OR UPDATE OR DELETE",
                    pgid="pgtrigger_journal_1611c",
                    table="world_trap",
                    when="AFTER",
                ),
            ),
        ),
        migrations.AddConstraint(
            model_name="volunteer",
            constraint=models.UniqueConstraint(fields=("campaign", "key"), name="one_volunteer_per_key"),
        ),
        pgtrigger.migrations.AddTrigger(
            model_name="volunteer",
            trigger=pgtrigger.compiler.Trigger(
                name="journal",
                sql=pgtrigger.compiler.UpsertTriggerSql(
                    condition="WHEN (current_setting('wayside.turn', true) IS DISTINCT FROM 'unjournalled')",
                    declare="DECLARE running text; locked text;",
                    func="\n            running := coalesce(current_setting('wayside.turn', true), '');\n            locked := current_setting('wayside.campaign', true);\n            IF running = '' THEN\n                RAISE EXCEPTION 'Game rows change only inside a command.';\n            ELSIF OLD.campaign_id <> locked OR NEW.campaign_id <> locked THEN\n                RAISE EXCEPTION 'A command changes only its own campaign.';\n            ELSIF to_jsonb(OLD) IS DISTINCT FROM to_jsonb(NEW) THEN\n                INSERT INTO campaigns_image (campaign_id, turn, \"table\", row_id, before, after)\n                VALUES (locked, running, TG_TABLE_NAME, coalesce(NEW.id, OLD.id), to_jsonb(OLD), to_jsonb(NEW));\n            END IF;\n            RETURN NULL;\n        ",
                    hash="3c476d99f05d3de1488c8dd7c30cfca50a581647",
                    operation="INSERT OR UPDATE OR DELETE",
                    pgid="pgtrigger_journal_bc3eb",
                    table="world_volunteer",
                    when="AFTER",
                ),
            ),
        ),
    ]
