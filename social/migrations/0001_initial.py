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
    ]

    operations = [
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
            name="Request",
            fields=[
                (
                    "id",
                    models.CharField(default=campaigns.ids.new_id, editable=False, primary_key=True, serialize=False),
                ),
                ("ordinal", models.BigIntegerField(default=campaigns.ids.next_ordinal, editable=False)),
                ("key", models.CharField(max_length=100)),
                ("objective", models.CharField(max_length=200)),
                (
                    "severity",
                    models.CharField(
                        choices=[("information", "Information"), ("favor", "Favor"), ("submission", "Submission")]
                    ),
                ),
                ("dc", models.PositiveSmallIntegerField(blank=True, null=True, verbose_name="DC")),
                ("never", models.BooleanField(default=False)),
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
        migrations.AddConstraint(
            model_name="request",
            constraint=models.UniqueConstraint(fields=("npc", "key"), name="one_request_per_key"),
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
    ]
