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
    ]

    operations = [
        migrations.CreateModel(
            name="Character",
            fields=[
                (
                    "id",
                    models.CharField(default=campaigns.ids.new_id, editable=False, primary_key=True, serialize=False),
                ),
                ("ordinal", models.BigIntegerField(default=campaigns.ids.next_ordinal, editable=False)),
                ("key", models.CharField(max_length=100)),
                ("name", models.CharField(max_length=100)),
                ("unnamed", models.BooleanField(default=False)),
                (
                    "seen_as",
                    models.CharField(blank=True, help_text="What those who do not know the name see.", max_length=200),
                ),
                ("description", models.TextField(blank=True, help_text="What anyone who looks can tell.")),
                (
                    "greeting",
                    models.TextField(
                        blank=True, help_text="Their first answer to a hero, which gives away their name."
                    ),
                ),
                (
                    "persona",
                    models.TextField(
                        blank=True, help_text="How they talk and behave, for the model that gives them a voice."
                    ),
                ),
                ("secret", models.TextField(blank=True, help_text="For the DM alone.")),
                ("backstory", models.TextField(blank=True, help_text="Known to the hero's player and the DM.")),
                ("goal", models.TextField(blank=True, help_text="Known to the hero's player and the DM.")),
                ("playable", models.BooleanField(default=False)),
                (
                    "tier",
                    models.CharField(
                        choices=[
                            ("commoner", "Commoner"),
                            ("merchant", "Merchant"),
                            ("noble", "Noble"),
                            ("lord", "Lord"),
                            ("monarch", "Monarch"),
                            ("god", "God"),
                        ],
                        default="commoner",
                    ),
                ),
                ("adult", models.BooleanField(blank=True, null=True)),
                ("monster", models.CharField(blank=True)),
                ("build", models.JSONField(blank=True, null=True)),
                ("overrides", models.JSONField(blank=True, default=dict)),
                ("hp", models.PositiveIntegerField(verbose_name="HP")),
                ("temp_hp", models.PositiveIntegerField(default=0, verbose_name="temporary HP")),
                ("life", models.CharField(default="up")),
                ("death_successes", models.PositiveSmallIntegerField(default=0)),
                ("death_failures", models.PositiveSmallIntegerField(default=0)),
                (
                    "conditions",
                    django.contrib.postgres.fields.ArrayField(base_field=models.CharField(), blank=True, default=list),
                ),
                ("exhaustion", models.PositiveSmallIntegerField(default=0)),
                ("died_at", models.BigIntegerField(blank=True, editable=False, null=True)),
                ("long_rest_at", models.BigIntegerField(blank=True, editable=False, null=True)),
                ("short_rest_at", models.BigIntegerField(blank=True, editable=False, null=True)),
                (
                    "may_prepare",
                    django.contrib.postgres.fields.ArrayField(
                        base_field=models.CharField(), blank=True, default=list, editable=False
                    ),
                ),
                ("wakes_at", models.BigIntegerField(blank=True, editable=False, null=True)),
                ("effects", models.JSONField(default=list, editable=False)),
                ("spent", models.JSONField(default=dict, editable=False)),
                ("switches", models.JSONField(default=dict, editable=False)),
                ("standing_orders", models.JSONField(blank=True, editable=False, null=True)),
                ("guises", models.JSONField(default=list, editable=False)),
                ("guise_of", models.CharField(blank=True, editable=False)),
                ("xp", models.PositiveIntegerField(default=0, verbose_name="XP")),
                ("levels_granted", models.PositiveSmallIntegerField(default=0, editable=False)),
                ("purse_cp", models.PositiveBigIntegerField(default=0, verbose_name="purse, in copper")),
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
            name="Draft",
            fields=[
                (
                    "id",
                    models.CharField(default=campaigns.ids.new_id, editable=False, primary_key=True, serialize=False),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now, editable=False)),
                ("plan", models.JSONField(default=dict)),
                ("rolls", models.JSONField(default=list)),
                ("waived", django.contrib.postgres.fields.ArrayField(base_field=models.CharField(), default=list)),
                ("asking", models.BooleanField(default=False)),
                ("discarded", models.BooleanField(default=False)),
                (
                    "seat",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="campaigns.seat"
                    ),
                ),
            ],
            options={
                "ordering": ["created_at"],
            },
        ),
        migrations.CreateModel(
            name="Homebrew",
            fields=[
                (
                    "id",
                    models.CharField(default=campaigns.ids.new_id, editable=False, primary_key=True, serialize=False),
                ),
                ("ordinal", models.BigIntegerField(default=campaigns.ids.next_ordinal, editable=False)),
                ("kind", models.CharField(choices=[("monster", "Monster"), ("item", "Item"), ("spell", "Spell")])),
                ("slug", models.CharField(max_length=100)),
                ("name", models.CharField(max_length=100)),
                ("data", models.JSONField()),
                ("shared", models.BooleanField(default=False, help_text="Every player can look it up.")),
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
                "verbose_name_plural": "homebrew",
                "ordering": ["ordinal"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Item",
            fields=[
                (
                    "id",
                    models.CharField(default=campaigns.ids.new_id, editable=False, primary_key=True, serialize=False),
                ),
                ("ordinal", models.BigIntegerField(default=campaigns.ids.next_ordinal, editable=False)),
                ("key", models.CharField(blank=True, max_length=100)),
                ("slug", models.CharField(blank=True)),
                ("name", models.CharField(max_length=100)),
                ("description", models.TextField(blank=True)),
                ("worth_cp", models.PositiveBigIntegerField(blank=True, null=True)),
                ("equipped", models.BooleanField(default=False)),
                ("attuned", models.BooleanField(default=False)),
                ("spent", models.PositiveIntegerField(default=0)),
                ("stolen_at", models.BigIntegerField(blank=True, null=True)),
                (
                    "stolen_from",
                    django.contrib.postgres.fields.ArrayField(base_field=models.CharField(), blank=True, default=list),
                ),
                (
                    "witnesses",
                    django.contrib.postgres.fields.ArrayField(base_field=models.CharField(), blank=True, default=list),
                ),
                (
                    "spotted_by",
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
                    "holder",
                    models.ForeignKey(
                        blank=True,
                        null=True,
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
        migrations.AddIndex(
            model_name="character",
            index=models.Index(condition=models.Q(("playable", True)), fields=["campaign"], name="heroes"),
        ),
        migrations.AddIndex(
            model_name="character",
            index=models.Index(
                condition=models.Q(("effects", []), _negated=True), fields=["campaign"], name="characters_with_effects"
            ),
        ),
        migrations.AddConstraint(
            model_name="character",
            constraint=models.UniqueConstraint(fields=("campaign", "key"), name="one_character_per_key"),
        ),
        pgtrigger.migrations.AddTrigger(
            model_name="character",
            trigger=pgtrigger.compiler.Trigger(
                name="journal",
                sql=pgtrigger.compiler.UpsertTriggerSql(
                    condition="WHEN (current_setting('wayside.turn', true) IS DISTINCT FROM 'unjournalled')",
                    declare="DECLARE running text; locked text;",
                    func="\n            running := coalesce(current_setting('wayside.turn', true), '');\n            locked := current_setting('wayside.campaign', true);\n            IF running = '' THEN\n                RAISE EXCEPTION 'Game rows change only inside a command.';\n            ELSIF OLD.campaign_id <> locked OR NEW.campaign_id <> locked THEN\n                RAISE EXCEPTION 'A command changes only its own campaign.';\n            ELSIF to_jsonb(OLD) IS DISTINCT FROM to_jsonb(NEW) THEN\n                INSERT INTO campaigns_image (campaign_id, turn, \"table\", row_id, before, after)\n                VALUES (locked, running, TG_TABLE_NAME, coalesce(NEW.id, OLD.id), to_jsonb(OLD), to_jsonb(NEW));\n            END IF;\n            RETURN NULL;\n        ",
                    hash="9c31d3d8c4c99e53dc65f03c7014d221ef1db0b1",
                    operation="INSERT OR UPDATE OR DELETE",
                    pgid="pgtrigger_journal_67f7f",
                    table="characters_character",
                    when="AFTER",
                ),
            ),
        ),
        migrations.AddConstraint(
            model_name="homebrew",
            constraint=models.UniqueConstraint(fields=("campaign", "kind", "slug"), name="one_homebrew_per_slug"),
        ),
        pgtrigger.migrations.AddTrigger(
            model_name="homebrew",
            trigger=pgtrigger.compiler.Trigger(
                name="journal",
                sql=pgtrigger.compiler.UpsertTriggerSql(
                    condition="WHEN (current_setting('wayside.turn', true) IS DISTINCT FROM 'unjournalled')",
                    declare="DECLARE running text; locked text;",
                    func="\n            running := coalesce(current_setting('wayside.turn', true), '');\n            locked := current_setting('wayside.campaign', true);\n            IF running = '' THEN\n                RAISE EXCEPTION 'Game rows change only inside a command.';\n            ELSIF OLD.campaign_id <> locked OR NEW.campaign_id <> locked THEN\n                RAISE EXCEPTION 'A command changes only its own campaign.';\n            ELSIF to_jsonb(OLD) IS DISTINCT FROM to_jsonb(NEW) THEN\n                INSERT INTO campaigns_image (campaign_id, turn, \"table\", row_id, before, after)\n                VALUES (locked, running, TG_TABLE_NAME, coalesce(NEW.id, OLD.id), to_jsonb(OLD), to_jsonb(NEW));\n            END IF;\n            RETURN NULL;\n        ",
                    hash="7ad3f2e84c334253b83e8855bed9106c5c4f0cf2",
                    operation="INSERT OR UPDATE OR DELETE",
                    pgid="pgtrigger_journal_9c60f",
                    table="characters_homebrew",
                    when="AFTER",
                ),
            ),
        ),
        pgtrigger.migrations.AddTrigger(
            model_name="item",
            trigger=pgtrigger.compiler.Trigger(
                name="journal",
                sql=pgtrigger.compiler.UpsertTriggerSql(
                    condition="WHEN (current_setting('wayside.turn', true) IS DISTINCT FROM 'unjournalled')",
                    declare="DECLARE running text; locked text;",
                    func="\n            running := coalesce(current_setting('wayside.turn', true), '');\n            locked := current_setting('wayside.campaign', true);\n            IF running = '' THEN\n                RAISE EXCEPTION 'Game rows change only inside a command.';\n            ELSIF OLD.campaign_id <> locked OR NEW.campaign_id <> locked THEN\n                RAISE EXCEPTION 'A command changes only its own campaign.';\n            ELSIF to_jsonb(OLD) IS DISTINCT FROM to_jsonb(NEW) THEN\n                INSERT INTO campaigns_image (campaign_id, turn, \"table\", row_id, before, after)\n                VALUES (locked, running, TG_TABLE_NAME, coalesce(NEW.id, OLD.id), to_jsonb(OLD), to_jsonb(NEW));\n            END IF;\n            RETURN NULL;\n        ",
                    hash="e08d6661a58ce9bc6aee82ceb8dc6a4f26d0988b",
                    operation="INSERT OR UPDATE OR DELETE",
                    pgid="pgtrigger_journal_fca82",
                    table="characters_item",
                    when="AFTER",
                ),
            ),
        ),
    ]
