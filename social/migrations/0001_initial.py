import django.contrib.postgres.fields
import django.core.validators
import django.db.models.deletion
import pgtrigger.compiler
import pgtrigger.migrations
from django.db import migrations, models

import campaigns.ids


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("campaigns", "0001_initial"),
        ("characters", "0001_initial"),
        ("world", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Faction",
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
            name="Mood",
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
        migrations.CreateModel(
            name="Emotion",
            fields=[
                (
                    "id",
                    models.CharField(default=campaigns.ids.new_id, editable=False, primary_key=True, serialize=False),
                ),
                ("ordinal", models.BigIntegerField(default=campaigns.ids.next_ordinal, editable=False)),
                ("kind", models.CharField()),
                ("cause", models.TextField()),
                ("expires", models.BigIntegerField(null=True)),
                ("until", models.JSONField(default=list)),
                ("concealed", models.BooleanField(default=False)),
                ("read_by", django.contrib.postgres.fields.ArrayField(base_field=models.CharField(), default=list)),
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
                    "toward",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="characters.character",
                    ),
                ),
                (
                    "mood",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.CASCADE, related_name="+", to="social.mood"
                    ),
                ),
            ],
            options={
                "ordering": ["ordinal"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Motive",
            fields=[
                (
                    "id",
                    models.CharField(default=campaigns.ids.new_id, editable=False, primary_key=True, serialize=False),
                ),
                ("ordinal", models.BigIntegerField(default=campaigns.ids.next_ordinal, editable=False)),
                ("key", models.CharField(max_length=100)),
                ("spec", models.JSONField(default=dict)),
                ("found_by", django.contrib.postgres.fields.ArrayField(base_field=models.CharField(), default=list)),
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
                    "npc",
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
            name="Overture",
            fields=[
                (
                    "id",
                    models.CharField(default=campaigns.ids.new_id, editable=False, primary_key=True, serialize=False),
                ),
                ("ordinal", models.BigIntegerField(default=campaigns.ids.next_ordinal, editable=False)),
                ("verb", models.CharField()),
                ("times", models.PositiveIntegerField(default=0)),
                ("again_at", models.BigIntegerField(default=0)),
                (
                    "actor",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="characters.character"
                    ),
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
                    "target",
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
            name="Party",
            fields=[
                (
                    "id",
                    models.CharField(default=campaigns.ids.new_id, editable=False, primary_key=True, serialize=False),
                ),
                ("ordinal", models.BigIntegerField(default=campaigns.ids.next_ordinal, editable=False)),
                ("morale", models.PositiveSmallIntegerField(default=50)),
                ("cohesion", models.PositiveSmallIntegerField(default=50)),
                ("rested_on", models.IntegerField(null=True)),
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
                    "leader",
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
            name="PartyChange",
            fields=[
                (
                    "id",
                    models.CharField(default=campaigns.ids.new_id, editable=False, primary_key=True, serialize=False),
                ),
                ("ordinal", models.BigIntegerField(default=campaigns.ids.next_ordinal, editable=False)),
                ("what", models.CharField()),
                ("change", models.SmallIntegerField()),
                ("cause", models.TextField()),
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
            ],
            options={
                "ordering": ["ordinal"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Promise",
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
                        choices=[("open", "Open"), ("kept", "Kept"), ("broken", "Broken")], default="open"
                    ),
                ),
                ("paid_cp", models.BigIntegerField(default=0)),
                ("made_at", models.BigIntegerField(default=0)),
                ("due_at", models.BigIntegerField(null=True)),
                (
                    "by",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="characters.character"
                    ),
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
                    "to",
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
            name="Relationship",
            fields=[
                (
                    "id",
                    models.CharField(default=campaigns.ids.new_id, editable=False, primary_key=True, serialize=False),
                ),
                ("ordinal", models.BigIntegerField(default=campaigns.ids.next_ordinal, editable=False)),
                (
                    "regard",
                    models.PositiveSmallIntegerField(
                        default=50, validators=[django.core.validators.MaxValueValidator(100)]
                    ),
                ),
                ("day", models.PositiveIntegerField(default=0, editable=False)),
                ("gained", models.PositiveSmallIntegerField(default=0, editable=False)),
                ("last_shown", models.PositiveSmallIntegerField(editable=False, null=True)),
                ("stranger", models.BooleanField(default=False)),
                ("meetings", models.PositiveIntegerField(default=0)),
                ("parted_at", models.BigIntegerField(null=True)),
                ("dealings", models.BooleanField(default=False)),
                ("betrayed", models.BooleanField(default=False)),
                ("milestones", models.JSONField(default=list)),
                ("honesty", models.SmallIntegerField(default=0)),
                ("generosity", models.SmallIntegerField(default=0)),
                ("aggression", models.SmallIntegerField(default=0)),
                ("marks", django.contrib.postgres.fields.ArrayField(base_field=models.CharField(), default=list)),
                ("romance", models.CharField(blank=True)),
                ("lately", models.JSONField(default=dict)),
                ("romance_shown", models.CharField(blank=True)),
                ("seen_at", models.BigIntegerField(null=True)),
                ("seemed", django.contrib.postgres.fields.ArrayField(base_field=models.CharField(), default=list)),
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
                    "npc",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="characters.character",
                    ),
                ),
                (
                    "seen_in",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.SET_NULL, related_name="+", to="world.room"
                    ),
                ),
                (
                    "toward",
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
            name="RegardChange",
            fields=[
                (
                    "id",
                    models.CharField(default=campaigns.ids.new_id, editable=False, primary_key=True, serialize=False),
                ),
                ("ordinal", models.BigIntegerField(default=campaigns.ids.next_ordinal, editable=False)),
                ("change", models.SmallIntegerField()),
                ("cause", models.TextField()),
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
                    "relationship",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="changes", to="social.relationship"
                    ),
                ),
            ],
            options={
                "ordering": ["ordinal"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Impression",
            fields=[
                (
                    "id",
                    models.CharField(default=campaigns.ids.new_id, editable=False, primary_key=True, serialize=False),
                ),
                ("ordinal", models.BigIntegerField(default=campaigns.ids.next_ordinal, editable=False)),
                ("what", models.CharField()),
                ("cause", models.TextField()),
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
                    "relationship",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="impressions",
                        to="social.relationship",
                    ),
                ),
            ],
            options={
                "ordering": ["ordinal"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Reputation",
            fields=[
                (
                    "id",
                    models.CharField(default=campaigns.ids.new_id, editable=False, primary_key=True, serialize=False),
                ),
                ("ordinal", models.BigIntegerField(default=campaigns.ids.next_ordinal, editable=False)),
                ("score", models.PositiveSmallIntegerField()),
                (
                    "state",
                    models.CharField(
                        blank=True, choices=[("", "None"), ("exiled", "Exiled"), ("redeemed", "Redeemed")]
                    ),
                ),
                ("shown_score", models.PositiveSmallIntegerField()),
                (
                    "shown_state",
                    models.CharField(
                        blank=True, choices=[("", "None"), ("exiled", "Exiled"), ("redeemed", "Redeemed")]
                    ),
                ),
                ("revealed", models.BooleanField(default=False)),
                ("warned_at", models.BigIntegerField(null=True)),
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
                    "faction",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="social.faction",
                    ),
                ),
            ],
            options={
                "ordering": ["ordinal"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="ReputationChange",
            fields=[
                (
                    "id",
                    models.CharField(default=campaigns.ids.new_id, editable=False, primary_key=True, serialize=False),
                ),
                ("ordinal", models.BigIntegerField(default=campaigns.ids.next_ordinal, editable=False)),
                ("change", models.SmallIntegerField()),
                ("cause", models.TextField()),
                ("at", models.BigIntegerField()),
                ("fact", models.CharField(blank=True)),
                ("spilled", models.BooleanField(default=False)),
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
                    "reputation",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="social.reputation"
                    ),
                ),
            ],
            options={
                "ordering": ["ordinal"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Request",
            fields=[
                (
                    "id",
                    models.CharField(default=campaigns.ids.new_id, editable=False, primary_key=True, serialize=False),
                ),
                ("ordinal", models.BigIntegerField(default=campaigns.ids.next_ordinal, editable=False)),
                ("key", models.CharField(max_length=100)),
                ("spec", models.JSONField(default=dict)),
                ("attempts", models.PositiveIntegerField(default=0)),
                ("dealt", models.PositiveSmallIntegerField(default=0)),
                ("misses", models.PositiveSmallIntegerField(default=0)),
                ("closed_until", models.BigIntegerField(default=0)),
                ("of_a_foe", models.BooleanField(default=False)),
                ("granted", models.BooleanField(default=False)),
                ("spent", django.contrib.postgres.fields.ArrayField(base_field=models.CharField(), default=list)),
                ("heard_by", django.contrib.postgres.fields.ArrayField(base_field=models.CharField(), default=list)),
                ("heard_as", models.JSONField(default=dict)),
                ("face", models.CharField(blank=True)),
                ("improvised", models.BooleanField(default=False)),
                ("refused", models.JSONField(default=dict)),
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
                    "npc",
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
            name="Schedule",
            fields=[
                (
                    "id",
                    models.CharField(default=campaigns.ids.new_id, editable=False, primary_key=True, serialize=False),
                ),
                ("ordinal", models.BigIntegerField(default=campaigns.ids.next_ordinal, editable=False)),
                ("key", models.CharField(max_length=100)),
                ("spec", models.JSONField(default=dict)),
                ("late", models.BooleanField(default=False)),
                ("held", models.JSONField(default=dict)),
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
            name="Shop",
            fields=[
                (
                    "id",
                    models.CharField(default=campaigns.ids.new_id, editable=False, primary_key=True, serialize=False),
                ),
                ("ordinal", models.BigIntegerField(default=campaigns.ids.next_ordinal, editable=False)),
                ("key", models.CharField(max_length=100)),
                ("spec", models.JSONField(default=dict)),
                ("fence", models.BooleanField(default=False)),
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
                    "keeper",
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
            name="Tension",
            fields=[
                (
                    "id",
                    models.CharField(default=campaigns.ids.new_id, editable=False, primary_key=True, serialize=False),
                ),
                ("ordinal", models.BigIntegerField(default=campaigns.ids.next_ordinal, editable=False)),
                ("level", models.PositiveSmallIntegerField(default=0)),
                ("known_to", django.contrib.postgres.fields.ArrayField(base_field=models.CharField(), default=list)),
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
                    "companion",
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
            name="Theft",
            fields=[
                (
                    "id",
                    models.CharField(default=campaigns.ids.new_id, editable=False, primary_key=True, serialize=False),
                ),
                ("ordinal", models.BigIntegerField(default=campaigns.ids.next_ordinal, editable=False)),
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
                    "victim",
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
            name="Topic",
            fields=[
                (
                    "id",
                    models.CharField(default=campaigns.ids.new_id, editable=False, primary_key=True, serialize=False),
                ),
                ("ordinal", models.BigIntegerField(default=campaigns.ids.next_ordinal, editable=False)),
                ("key", models.CharField(max_length=100)),
                ("spec", models.JSONField(default=dict)),
                ("answered", django.contrib.postgres.fields.ArrayField(base_field=models.CharField(), default=list)),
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
                    "npc",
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
            name="Dealing",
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
                            ("asked", "Asked"),
                            ("sized_up", "Sized Up"),
                            ("betrayed", "Betrayed"),
                            ("sold", "Sold"),
                            ("blackmailed", "Blackmailed"),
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
                    "hero",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="characters.character"
                    ),
                ),
                (
                    "npc",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="characters.character"
                    ),
                ),
            ],
            options={
                "ordering": ["ordinal"],
                "abstract": False,
                "indexes": [models.Index(fields=["subject"], name="social_deal_subject_148779_idx")],
            },
        ),
        pgtrigger.migrations.AddTrigger(
            model_name="dealing",
            trigger=pgtrigger.compiler.Trigger(
                name="journal",
                sql=pgtrigger.compiler.UpsertTriggerSql(
                    declare="DECLARE running text; locked text;",
                    func="\n            running := coalesce(current_setting('wayside.turn', true), '');\n            locked := current_setting('wayside.campaign', true);\n            IF running = 'unjournalled' THEN\n                RETURN NULL;\n            ELSIF running = '' THEN\n                RAISE EXCEPTION 'Game rows change only inside a command.';\n            ELSIF OLD.campaign_id <> locked OR NEW.campaign_id <> locked THEN\n                RAISE EXCEPTION 'A command changes only its own campaign.';\n            ELSIF to_jsonb(OLD) IS DISTINCT FROM to_jsonb(NEW) THEN\n                INSERT INTO campaigns_image (campaign_id, turn, \"table\", row_id, before, after)\n                VALUES (locked, running, TG_TABLE_NAME, coalesce(NEW.id, OLD.id), to_jsonb(OLD), to_jsonb(NEW));\n            END IF;\n            RETURN NULL;\n        ",
                    hash="7064dfac7c359a4754dc59a8b2a9a667c210815a",
                    operation="INSERT OR UPDATE OR DELETE",
                    pgid="pgtrigger_journal_ba97d",
                    table="social_dealing",
                    when="AFTER",
                ),
            ),
        ),
        migrations.AddConstraint(
            model_name="faction",
            constraint=models.UniqueConstraint(fields=("campaign", "key"), name="one_faction_per_key"),
        ),
        pgtrigger.migrations.AddTrigger(
            model_name="faction",
            trigger=pgtrigger.compiler.Trigger(
                name="journal",
                sql=pgtrigger.compiler.UpsertTriggerSql(
                    declare="DECLARE running text; locked text;",
                    func="\n            running := coalesce(current_setting('wayside.turn', true), '');\n            locked := current_setting('wayside.campaign', true);\n            IF running = 'unjournalled' THEN\n                RETURN NULL;\n            ELSIF running = '' THEN\n                RAISE EXCEPTION 'Game rows change only inside a command.';\n            ELSIF OLD.campaign_id <> locked OR NEW.campaign_id <> locked THEN\n                RAISE EXCEPTION 'A command changes only its own campaign.';\n            ELSIF to_jsonb(OLD) IS DISTINCT FROM to_jsonb(NEW) THEN\n                INSERT INTO campaigns_image (campaign_id, turn, \"table\", row_id, before, after)\n                VALUES (locked, running, TG_TABLE_NAME, coalesce(NEW.id, OLD.id), to_jsonb(OLD), to_jsonb(NEW));\n            END IF;\n            RETURN NULL;\n        ",
                    hash="b056539fef222b2a5bb118ffed4fc48576e96624",
                    operation="INSERT OR UPDATE OR DELETE",
                    pgid="pgtrigger_journal_3749b",
                    table="social_faction",
                    when="AFTER",
                ),
            ),
        ),
        migrations.AddConstraint(
            model_name="mood",
            constraint=models.UniqueConstraint(fields=("campaign", "key"), name="one_mood_per_key"),
        ),
        pgtrigger.migrations.AddTrigger(
            model_name="mood",
            trigger=pgtrigger.compiler.Trigger(
                name="journal",
                sql=pgtrigger.compiler.UpsertTriggerSql(
                    declare="DECLARE running text; locked text;",
                    func="\n            running := coalesce(current_setting('wayside.turn', true), '');\n            locked := current_setting('wayside.campaign', true);\n            IF running = 'unjournalled' THEN\n                RETURN NULL;\n            ELSIF running = '' THEN\n                RAISE EXCEPTION 'Game rows change only inside a command.';\n            ELSIF OLD.campaign_id <> locked OR NEW.campaign_id <> locked THEN\n                RAISE EXCEPTION 'A command changes only its own campaign.';\n            ELSIF to_jsonb(OLD) IS DISTINCT FROM to_jsonb(NEW) THEN\n                INSERT INTO campaigns_image (campaign_id, turn, \"table\", row_id, before, after)\n                VALUES (locked, running, TG_TABLE_NAME, coalesce(NEW.id, OLD.id), to_jsonb(OLD), to_jsonb(NEW));\n            END IF;\n            RETURN NULL;\n        ",
                    hash="550a1b27734d0189c9e319d60c63c803d12d4be1",
                    operation="INSERT OR UPDATE OR DELETE",
                    pgid="pgtrigger_journal_3b5dc",
                    table="social_mood",
                    when="AFTER",
                ),
            ),
        ),
        pgtrigger.migrations.AddTrigger(
            model_name="emotion",
            trigger=pgtrigger.compiler.Trigger(
                name="journal",
                sql=pgtrigger.compiler.UpsertTriggerSql(
                    declare="DECLARE running text; locked text;",
                    func="\n            running := coalesce(current_setting('wayside.turn', true), '');\n            locked := current_setting('wayside.campaign', true);\n            IF running = 'unjournalled' THEN\n                RETURN NULL;\n            ELSIF running = '' THEN\n                RAISE EXCEPTION 'Game rows change only inside a command.';\n            ELSIF OLD.campaign_id <> locked OR NEW.campaign_id <> locked THEN\n                RAISE EXCEPTION 'A command changes only its own campaign.';\n            ELSIF to_jsonb(OLD) IS DISTINCT FROM to_jsonb(NEW) THEN\n                INSERT INTO campaigns_image (campaign_id, turn, \"table\", row_id, before, after)\n                VALUES (locked, running, TG_TABLE_NAME, coalesce(NEW.id, OLD.id), to_jsonb(OLD), to_jsonb(NEW));\n            END IF;\n            RETURN NULL;\n        ",
                    hash="d7710c59ab4593d90f708bac2f754b2a0ca05667",
                    operation="INSERT OR UPDATE OR DELETE",
                    pgid="pgtrigger_journal_0d489",
                    table="social_emotion",
                    when="AFTER",
                ),
            ),
        ),
        migrations.AddConstraint(
            model_name="motive",
            constraint=models.UniqueConstraint(fields=("campaign", "key"), name="one_motive_per_key"),
        ),
        pgtrigger.migrations.AddTrigger(
            model_name="motive",
            trigger=pgtrigger.compiler.Trigger(
                name="journal",
                sql=pgtrigger.compiler.UpsertTriggerSql(
                    declare="DECLARE running text; locked text;",
                    func="\n            running := coalesce(current_setting('wayside.turn', true), '');\n            locked := current_setting('wayside.campaign', true);\n            IF running = 'unjournalled' THEN\n                RETURN NULL;\n            ELSIF running = '' THEN\n                RAISE EXCEPTION 'Game rows change only inside a command.';\n            ELSIF OLD.campaign_id <> locked OR NEW.campaign_id <> locked THEN\n                RAISE EXCEPTION 'A command changes only its own campaign.';\n            ELSIF to_jsonb(OLD) IS DISTINCT FROM to_jsonb(NEW) THEN\n                INSERT INTO campaigns_image (campaign_id, turn, \"table\", row_id, before, after)\n                VALUES (locked, running, TG_TABLE_NAME, coalesce(NEW.id, OLD.id), to_jsonb(OLD), to_jsonb(NEW));\n            END IF;\n            RETURN NULL;\n        ",
                    hash="1924d6a6c5dd3ba331505a7cf625592e7dc76623",
                    operation="INSERT OR UPDATE OR DELETE",
                    pgid="pgtrigger_journal_7842d",
                    table="social_motive",
                    when="AFTER",
                ),
            ),
        ),
        pgtrigger.migrations.AddTrigger(
            model_name="overture",
            trigger=pgtrigger.compiler.Trigger(
                name="journal",
                sql=pgtrigger.compiler.UpsertTriggerSql(
                    declare="DECLARE running text; locked text;",
                    func="\n            running := coalesce(current_setting('wayside.turn', true), '');\n            locked := current_setting('wayside.campaign', true);\n            IF running = 'unjournalled' THEN\n                RETURN NULL;\n            ELSIF running = '' THEN\n                RAISE EXCEPTION 'Game rows change only inside a command.';\n            ELSIF OLD.campaign_id <> locked OR NEW.campaign_id <> locked THEN\n                RAISE EXCEPTION 'A command changes only its own campaign.';\n            ELSIF to_jsonb(OLD) IS DISTINCT FROM to_jsonb(NEW) THEN\n                INSERT INTO campaigns_image (campaign_id, turn, \"table\", row_id, before, after)\n                VALUES (locked, running, TG_TABLE_NAME, coalesce(NEW.id, OLD.id), to_jsonb(OLD), to_jsonb(NEW));\n            END IF;\n            RETURN NULL;\n        ",
                    hash="e0fe32f3de2beba6b793c290660352aa4c1bd78a",
                    operation="INSERT OR UPDATE OR DELETE",
                    pgid="pgtrigger_journal_6cd5c",
                    table="social_overture",
                    when="AFTER",
                ),
            ),
        ),
        pgtrigger.migrations.AddTrigger(
            model_name="party",
            trigger=pgtrigger.compiler.Trigger(
                name="journal",
                sql=pgtrigger.compiler.UpsertTriggerSql(
                    declare="DECLARE running text; locked text;",
                    func="\n            running := coalesce(current_setting('wayside.turn', true), '');\n            locked := current_setting('wayside.campaign', true);\n            IF running = 'unjournalled' THEN\n                RETURN NULL;\n            ELSIF running = '' THEN\n                RAISE EXCEPTION 'Game rows change only inside a command.';\n            ELSIF OLD.campaign_id <> locked OR NEW.campaign_id <> locked THEN\n                RAISE EXCEPTION 'A command changes only its own campaign.';\n            ELSIF to_jsonb(OLD) IS DISTINCT FROM to_jsonb(NEW) THEN\n                INSERT INTO campaigns_image (campaign_id, turn, \"table\", row_id, before, after)\n                VALUES (locked, running, TG_TABLE_NAME, coalesce(NEW.id, OLD.id), to_jsonb(OLD), to_jsonb(NEW));\n            END IF;\n            RETURN NULL;\n        ",
                    hash="7f778a048422413ca385e34d0df2ec94902df94e",
                    operation="INSERT OR UPDATE OR DELETE",
                    pgid="pgtrigger_journal_20efa",
                    table="social_party",
                    when="AFTER",
                ),
            ),
        ),
        pgtrigger.migrations.AddTrigger(
            model_name="partychange",
            trigger=pgtrigger.compiler.Trigger(
                name="journal",
                sql=pgtrigger.compiler.UpsertTriggerSql(
                    declare="DECLARE running text; locked text;",
                    func="\n            running := coalesce(current_setting('wayside.turn', true), '');\n            locked := current_setting('wayside.campaign', true);\n            IF running = 'unjournalled' THEN\n                RETURN NULL;\n            ELSIF running = '' THEN\n                RAISE EXCEPTION 'Game rows change only inside a command.';\n            ELSIF OLD.campaign_id <> locked OR NEW.campaign_id <> locked THEN\n                RAISE EXCEPTION 'A command changes only its own campaign.';\n            ELSIF to_jsonb(OLD) IS DISTINCT FROM to_jsonb(NEW) THEN\n                INSERT INTO campaigns_image (campaign_id, turn, \"table\", row_id, before, after)\n                VALUES (locked, running, TG_TABLE_NAME, coalesce(NEW.id, OLD.id), to_jsonb(OLD), to_jsonb(NEW));\n            END IF;\n            RETURN NULL;\n        ",
                    hash="cf8adf318c47fc93f24b386be61191e08a7bce82",
                    operation="INSERT OR UPDATE OR DELETE",
                    pgid="pgtrigger_journal_181ea",
                    table="social_partychange",
                    when="AFTER",
                ),
            ),
        ),
        migrations.AddConstraint(
            model_name="promise",
            constraint=models.UniqueConstraint(fields=("campaign", "key"), name="one_promise_per_key"),
        ),
        pgtrigger.migrations.AddTrigger(
            model_name="promise",
            trigger=pgtrigger.compiler.Trigger(
                name="journal",
                sql=pgtrigger.compiler.UpsertTriggerSql(
                    declare="DECLARE running text; locked text;",
                    func="\n            running := coalesce(current_setting('wayside.turn', true), '');\n            locked := current_setting('wayside.campaign', true);\n            IF running = 'unjournalled' THEN\n                RETURN NULL;\n            ELSIF running = '' THEN\n                RAISE EXCEPTION 'Game rows change only inside a command.';\n            ELSIF OLD.campaign_id <> locked OR NEW.campaign_id <> locked THEN\n                RAISE EXCEPTION 'A command changes only its own campaign.';\n            ELSIF to_jsonb(OLD) IS DISTINCT FROM to_jsonb(NEW) THEN\n                INSERT INTO campaigns_image (campaign_id, turn, \"table\", row_id, before, after)\n                VALUES (locked, running, TG_TABLE_NAME, coalesce(NEW.id, OLD.id), to_jsonb(OLD), to_jsonb(NEW));\n            END IF;\n            RETURN NULL;\n        ",
                    hash="07be4af8138724a34416b3ae2f03dff4e903905c",
                    operation="INSERT OR UPDATE OR DELETE",
                    pgid="pgtrigger_journal_d7daa",
                    table="social_promise",
                    when="AFTER",
                ),
            ),
        ),
        migrations.AddConstraint(
            model_name="relationship",
            constraint=models.UniqueConstraint(fields=("npc", "toward"), name="one_feeling_per_pair"),
        ),
        pgtrigger.migrations.AddTrigger(
            model_name="relationship",
            trigger=pgtrigger.compiler.Trigger(
                name="journal",
                sql=pgtrigger.compiler.UpsertTriggerSql(
                    declare="DECLARE running text; locked text;",
                    func="\n            running := coalesce(current_setting('wayside.turn', true), '');\n            locked := current_setting('wayside.campaign', true);\n            IF running = 'unjournalled' THEN\n                RETURN NULL;\n            ELSIF running = '' THEN\n                RAISE EXCEPTION 'Game rows change only inside a command.';\n            ELSIF OLD.campaign_id <> locked OR NEW.campaign_id <> locked THEN\n                RAISE EXCEPTION 'A command changes only its own campaign.';\n            ELSIF to_jsonb(OLD) IS DISTINCT FROM to_jsonb(NEW) THEN\n                INSERT INTO campaigns_image (campaign_id, turn, \"table\", row_id, before, after)\n                VALUES (locked, running, TG_TABLE_NAME, coalesce(NEW.id, OLD.id), to_jsonb(OLD), to_jsonb(NEW));\n            END IF;\n            RETURN NULL;\n        ",
                    hash="c3e905ec1b00e24fe9d27c7e010c706a0dc519c4",
                    operation="INSERT OR UPDATE OR DELETE",
                    pgid="pgtrigger_journal_cec15",
                    table="social_relationship",
                    when="AFTER",
                ),
            ),
        ),
        pgtrigger.migrations.AddTrigger(
            model_name="regardchange",
            trigger=pgtrigger.compiler.Trigger(
                name="journal",
                sql=pgtrigger.compiler.UpsertTriggerSql(
                    declare="DECLARE running text; locked text;",
                    func="\n            running := coalesce(current_setting('wayside.turn', true), '');\n            locked := current_setting('wayside.campaign', true);\n            IF running = 'unjournalled' THEN\n                RETURN NULL;\n            ELSIF running = '' THEN\n                RAISE EXCEPTION 'Game rows change only inside a command.';\n            ELSIF OLD.campaign_id <> locked OR NEW.campaign_id <> locked THEN\n                RAISE EXCEPTION 'A command changes only its own campaign.';\n            ELSIF to_jsonb(OLD) IS DISTINCT FROM to_jsonb(NEW) THEN\n                INSERT INTO campaigns_image (campaign_id, turn, \"table\", row_id, before, after)\n                VALUES (locked, running, TG_TABLE_NAME, coalesce(NEW.id, OLD.id), to_jsonb(OLD), to_jsonb(NEW));\n            END IF;\n            RETURN NULL;\n        ",
                    hash="65fe2b2f0dd9c8f57e08b1824a13f3dcdcf3772c",
                    operation="INSERT OR UPDATE OR DELETE",
                    pgid="pgtrigger_journal_8c547",
                    table="social_regardchange",
                    when="AFTER",
                ),
            ),
        ),
        pgtrigger.migrations.AddTrigger(
            model_name="impression",
            trigger=pgtrigger.compiler.Trigger(
                name="journal",
                sql=pgtrigger.compiler.UpsertTriggerSql(
                    declare="DECLARE running text; locked text;",
                    func="\n            running := coalesce(current_setting('wayside.turn', true), '');\n            locked := current_setting('wayside.campaign', true);\n            IF running = 'unjournalled' THEN\n                RETURN NULL;\n            ELSIF running = '' THEN\n                RAISE EXCEPTION 'Game rows change only inside a command.';\n            ELSIF OLD.campaign_id <> locked OR NEW.campaign_id <> locked THEN\n                RAISE EXCEPTION 'A command changes only its own campaign.';\n            ELSIF to_jsonb(OLD) IS DISTINCT FROM to_jsonb(NEW) THEN\n                INSERT INTO campaigns_image (campaign_id, turn, \"table\", row_id, before, after)\n                VALUES (locked, running, TG_TABLE_NAME, coalesce(NEW.id, OLD.id), to_jsonb(OLD), to_jsonb(NEW));\n            END IF;\n            RETURN NULL;\n        ",
                    hash="2ded774ba7e3b20d24fcace65dbc27a6b8f6ac98",
                    operation="INSERT OR UPDATE OR DELETE",
                    pgid="pgtrigger_journal_2b380",
                    table="social_impression",
                    when="AFTER",
                ),
            ),
        ),
        migrations.AddConstraint(
            model_name="reputation",
            constraint=models.UniqueConstraint(fields=("faction", "character"), name="one_reputation_per_pair"),
        ),
        pgtrigger.migrations.AddTrigger(
            model_name="reputation",
            trigger=pgtrigger.compiler.Trigger(
                name="journal",
                sql=pgtrigger.compiler.UpsertTriggerSql(
                    declare="DECLARE running text; locked text;",
                    func="\n            running := coalesce(current_setting('wayside.turn', true), '');\n            locked := current_setting('wayside.campaign', true);\n            IF running = 'unjournalled' THEN\n                RETURN NULL;\n            ELSIF running = '' THEN\n                RAISE EXCEPTION 'Game rows change only inside a command.';\n            ELSIF OLD.campaign_id <> locked OR NEW.campaign_id <> locked THEN\n                RAISE EXCEPTION 'A command changes only its own campaign.';\n            ELSIF to_jsonb(OLD) IS DISTINCT FROM to_jsonb(NEW) THEN\n                INSERT INTO campaigns_image (campaign_id, turn, \"table\", row_id, before, after)\n                VALUES (locked, running, TG_TABLE_NAME, coalesce(NEW.id, OLD.id), to_jsonb(OLD), to_jsonb(NEW));\n            END IF;\n            RETURN NULL;\n        ",
                    hash="a382aed010d467462e620e4f19c8d5fe53820b65",
                    operation="INSERT OR UPDATE OR DELETE",
                    pgid="pgtrigger_journal_60b90",
                    table="social_reputation",
                    when="AFTER",
                ),
            ),
        ),
        pgtrigger.migrations.AddTrigger(
            model_name="reputationchange",
            trigger=pgtrigger.compiler.Trigger(
                name="journal",
                sql=pgtrigger.compiler.UpsertTriggerSql(
                    declare="DECLARE running text; locked text;",
                    func="\n            running := coalesce(current_setting('wayside.turn', true), '');\n            locked := current_setting('wayside.campaign', true);\n            IF running = 'unjournalled' THEN\n                RETURN NULL;\n            ELSIF running = '' THEN\n                RAISE EXCEPTION 'Game rows change only inside a command.';\n            ELSIF OLD.campaign_id <> locked OR NEW.campaign_id <> locked THEN\n                RAISE EXCEPTION 'A command changes only its own campaign.';\n            ELSIF to_jsonb(OLD) IS DISTINCT FROM to_jsonb(NEW) THEN\n                INSERT INTO campaigns_image (campaign_id, turn, \"table\", row_id, before, after)\n                VALUES (locked, running, TG_TABLE_NAME, coalesce(NEW.id, OLD.id), to_jsonb(OLD), to_jsonb(NEW));\n            END IF;\n            RETURN NULL;\n        ",
                    hash="bf519c2546ce39d51031df615cedd82d2e071e61",
                    operation="INSERT OR UPDATE OR DELETE",
                    pgid="pgtrigger_journal_4cbf8",
                    table="social_reputationchange",
                    when="AFTER",
                ),
            ),
        ),
        migrations.AddConstraint(
            model_name="request",
            constraint=models.UniqueConstraint(fields=("campaign", "key"), name="one_request_per_key"),
        ),
        pgtrigger.migrations.AddTrigger(
            model_name="request",
            trigger=pgtrigger.compiler.Trigger(
                name="journal",
                sql=pgtrigger.compiler.UpsertTriggerSql(
                    declare="DECLARE running text; locked text;",
                    func="\n            running := coalesce(current_setting('wayside.turn', true), '');\n            locked := current_setting('wayside.campaign', true);\n            IF running = 'unjournalled' THEN\n                RETURN NULL;\n            ELSIF running = '' THEN\n                RAISE EXCEPTION 'Game rows change only inside a command.';\n            ELSIF OLD.campaign_id <> locked OR NEW.campaign_id <> locked THEN\n                RAISE EXCEPTION 'A command changes only its own campaign.';\n            ELSIF to_jsonb(OLD) IS DISTINCT FROM to_jsonb(NEW) THEN\n                INSERT INTO campaigns_image (campaign_id, turn, \"table\", row_id, before, after)\n                VALUES (locked, running, TG_TABLE_NAME, coalesce(NEW.id, OLD.id), to_jsonb(OLD), to_jsonb(NEW));\n            END IF;\n            RETURN NULL;\n        ",
                    hash="83d6c958cad8416936b606f4c6a40ad75d2c8e7c",
                    operation="INSERT OR UPDATE OR DELETE",
                    pgid="pgtrigger_journal_e3c71",
                    table="social_request",
                    when="AFTER",
                ),
            ),
        ),
        migrations.AddConstraint(
            model_name="schedule",
            constraint=models.UniqueConstraint(fields=("campaign", "key"), name="one_schedule_per_key"),
        ),
        pgtrigger.migrations.AddTrigger(
            model_name="schedule",
            trigger=pgtrigger.compiler.Trigger(
                name="journal",
                sql=pgtrigger.compiler.UpsertTriggerSql(
                    declare="DECLARE running text; locked text;",
                    func="\n            running := coalesce(current_setting('wayside.turn', true), '');\n            locked := current_setting('wayside.campaign', true);\n            IF running = 'unjournalled' THEN\n                RETURN NULL;\n            ELSIF running = '' THEN\n                RAISE EXCEPTION 'Game rows change only inside a command.';\n            ELSIF OLD.campaign_id <> locked OR NEW.campaign_id <> locked THEN\n                RAISE EXCEPTION 'A command changes only its own campaign.';\n            ELSIF to_jsonb(OLD) IS DISTINCT FROM to_jsonb(NEW) THEN\n                INSERT INTO campaigns_image (campaign_id, turn, \"table\", row_id, before, after)\n                VALUES (locked, running, TG_TABLE_NAME, coalesce(NEW.id, OLD.id), to_jsonb(OLD), to_jsonb(NEW));\n            END IF;\n            RETURN NULL;\n        ",
                    hash="81cebca0b975b76294363d8b84abca340ee80415",
                    operation="INSERT OR UPDATE OR DELETE",
                    pgid="pgtrigger_journal_31029",
                    table="social_schedule",
                    when="AFTER",
                ),
            ),
        ),
        migrations.AddConstraint(
            model_name="shop",
            constraint=models.UniqueConstraint(fields=("campaign", "key"), name="one_shop_per_key"),
        ),
        pgtrigger.migrations.AddTrigger(
            model_name="shop",
            trigger=pgtrigger.compiler.Trigger(
                name="journal",
                sql=pgtrigger.compiler.UpsertTriggerSql(
                    declare="DECLARE running text; locked text;",
                    func="\n            running := coalesce(current_setting('wayside.turn', true), '');\n            locked := current_setting('wayside.campaign', true);\n            IF running = 'unjournalled' THEN\n                RETURN NULL;\n            ELSIF running = '' THEN\n                RAISE EXCEPTION 'Game rows change only inside a command.';\n            ELSIF OLD.campaign_id <> locked OR NEW.campaign_id <> locked THEN\n                RAISE EXCEPTION 'A command changes only its own campaign.';\n            ELSIF to_jsonb(OLD) IS DISTINCT FROM to_jsonb(NEW) THEN\n                INSERT INTO campaigns_image (campaign_id, turn, \"table\", row_id, before, after)\n                VALUES (locked, running, TG_TABLE_NAME, coalesce(NEW.id, OLD.id), to_jsonb(OLD), to_jsonb(NEW));\n            END IF;\n            RETURN NULL;\n        ",
                    hash="1d01891278baad0af775600792504aae98893626",
                    operation="INSERT OR UPDATE OR DELETE",
                    pgid="pgtrigger_journal_eff35",
                    table="social_shop",
                    when="AFTER",
                ),
            ),
        ),
        pgtrigger.migrations.AddTrigger(
            model_name="tension",
            trigger=pgtrigger.compiler.Trigger(
                name="journal",
                sql=pgtrigger.compiler.UpsertTriggerSql(
                    declare="DECLARE running text; locked text;",
                    func="\n            running := coalesce(current_setting('wayside.turn', true), '');\n            locked := current_setting('wayside.campaign', true);\n            IF running = 'unjournalled' THEN\n                RETURN NULL;\n            ELSIF running = '' THEN\n                RAISE EXCEPTION 'Game rows change only inside a command.';\n            ELSIF OLD.campaign_id <> locked OR NEW.campaign_id <> locked THEN\n                RAISE EXCEPTION 'A command changes only its own campaign.';\n            ELSIF to_jsonb(OLD) IS DISTINCT FROM to_jsonb(NEW) THEN\n                INSERT INTO campaigns_image (campaign_id, turn, \"table\", row_id, before, after)\n                VALUES (locked, running, TG_TABLE_NAME, coalesce(NEW.id, OLD.id), to_jsonb(OLD), to_jsonb(NEW));\n            END IF;\n            RETURN NULL;\n        ",
                    hash="a2a1874e1b8939a80702972d2019a4cee05f57e2",
                    operation="INSERT OR UPDATE OR DELETE",
                    pgid="pgtrigger_journal_bce98",
                    table="social_tension",
                    when="AFTER",
                ),
            ),
        ),
        pgtrigger.migrations.AddTrigger(
            model_name="theft",
            trigger=pgtrigger.compiler.Trigger(
                name="journal",
                sql=pgtrigger.compiler.UpsertTriggerSql(
                    declare="DECLARE running text; locked text;",
                    func="\n            running := coalesce(current_setting('wayside.turn', true), '');\n            locked := current_setting('wayside.campaign', true);\n            IF running = 'unjournalled' THEN\n                RETURN NULL;\n            ELSIF running = '' THEN\n                RAISE EXCEPTION 'Game rows change only inside a command.';\n            ELSIF OLD.campaign_id <> locked OR NEW.campaign_id <> locked THEN\n                RAISE EXCEPTION 'A command changes only its own campaign.';\n            ELSIF to_jsonb(OLD) IS DISTINCT FROM to_jsonb(NEW) THEN\n                INSERT INTO campaigns_image (campaign_id, turn, \"table\", row_id, before, after)\n                VALUES (locked, running, TG_TABLE_NAME, coalesce(NEW.id, OLD.id), to_jsonb(OLD), to_jsonb(NEW));\n            END IF;\n            RETURN NULL;\n        ",
                    hash="029b19e7df7cec2cc140b36184eae12a3fd308d1",
                    operation="INSERT OR UPDATE OR DELETE",
                    pgid="pgtrigger_journal_26a77",
                    table="social_theft",
                    when="AFTER",
                ),
            ),
        ),
        migrations.AddConstraint(
            model_name="topic",
            constraint=models.UniqueConstraint(fields=("campaign", "key"), name="one_topic_per_key"),
        ),
        pgtrigger.migrations.AddTrigger(
            model_name="topic",
            trigger=pgtrigger.compiler.Trigger(
                name="journal",
                sql=pgtrigger.compiler.UpsertTriggerSql(
                    declare="DECLARE running text; locked text;",
                    func="\n            running := coalesce(current_setting('wayside.turn', true), '');\n            locked := current_setting('wayside.campaign', true);\n            IF running = 'unjournalled' THEN\n                RETURN NULL;\n            ELSIF running = '' THEN\n                RAISE EXCEPTION 'Game rows change only inside a command.';\n            ELSIF OLD.campaign_id <> locked OR NEW.campaign_id <> locked THEN\n                RAISE EXCEPTION 'A command changes only its own campaign.';\n            ELSIF to_jsonb(OLD) IS DISTINCT FROM to_jsonb(NEW) THEN\n                INSERT INTO campaigns_image (campaign_id, turn, \"table\", row_id, before, after)\n                VALUES (locked, running, TG_TABLE_NAME, coalesce(NEW.id, OLD.id), to_jsonb(OLD), to_jsonb(NEW));\n            END IF;\n            RETURN NULL;\n        ",
                    hash="88a39ecd4876c89dd9126360ddfbdf205bd7656f",
                    operation="INSERT OR UPDATE OR DELETE",
                    pgid="pgtrigger_journal_0036b",
                    table="social_topic",
                    when="AFTER",
                ),
            ),
        ),
    ]
