import django.contrib.postgres.fields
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
            name="PreparedEncounter",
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
                            ("met", "Met"),
                            ("won", "Won"),
                            ("called off", "Called Off"),
                        ],
                        default="waiting",
                    ),
                ),
                ("armed", models.BooleanField(default=False)),
                ("survivors", models.JSONField(default=list)),
                ("owed_xp", models.PositiveIntegerField(default=0)),
                (
                    "waves_come",
                    django.contrib.postgres.fields.ArrayField(base_field=models.IntegerField(), default=list),
                ),
                ("met_at", models.BigIntegerField(default=0)),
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
                "verbose_name": "encounter",
                "ordering": ["ordinal"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Encounter",
            fields=[
                (
                    "id",
                    models.CharField(default=campaigns.ids.new_id, editable=False, primary_key=True, serialize=False),
                ),
                ("ordinal", models.BigIntegerField(default=campaigns.ids.next_ordinal, editable=False)),
                ("status", models.CharField(choices=[("active", "Active"), ("ended", "Ended")])),
                ("opening", models.TextField(blank=True, help_text="What the players read as it starts.")),
                ("relations", models.JSONField(blank=True, default=list)),
                (
                    "secret_sides",
                    django.contrib.postgres.fields.ArrayField(base_field=models.CharField(), default=list),
                ),
                ("objectives", models.JSONField(default=list)),
                ("hazards", models.JSONField(default=list)),
                ("waves_due", models.BooleanField(default=False)),
                ("owed_xp", models.PositiveIntegerField(default=0)),
                ("party_side", models.CharField(blank=True, editable=False)),
                ("started", models.BigIntegerField(default=0, editable=False)),
                ("round", models.PositiveIntegerField(default=0, editable=False)),
                ("active", models.CharField(blank=True, editable=False)),
                ("again", models.BooleanField(default=False, editable=False)),
                ("last_wound_round", models.PositiveIntegerField(default=0, editable=False)),
                ("outcome", models.CharField(blank=True, editable=False)),
                ("summary", models.TextField(blank=True, editable=False)),
                ("first_turn", models.CharField(blank=True)),
                ("ended_at", models.BigIntegerField(null=True)),
                ("choice_open", models.BooleanField(default=False)),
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
                    "prepared",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="combat.preparedencounter",
                    ),
                ),
            ],
            options={
                "verbose_name": "fight",
                "ordering": ["ordinal"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Combatant",
            fields=[
                (
                    "id",
                    models.CharField(default=campaigns.ids.new_id, editable=False, primary_key=True, serialize=False),
                ),
                ("ordinal", models.BigIntegerField(default=campaigns.ids.next_ordinal, editable=False)),
                ("side", models.CharField()),
                ("home_side", models.CharField(blank=True)),
                ("home_controller", models.CharField(blank=True)),
                ("controller", models.CharField()),
                (
                    "standing",
                    models.CharField(
                        choices=[("fighting", "Fighting"), ("fled", "Fled"), ("surrendered", "Surrendered")],
                        default="fighting",
                    ),
                ),
                (
                    "source",
                    models.CharField(
                        choices=[("character", "Character"), ("monster", "Monster"), ("summon", "Summon")],
                        default="character",
                    ),
                ),
                ("summoner", models.CharField(blank=True)),
                ("outlives", models.BooleanField(default=True)),
                ("role", models.CharField(blank=True)),
                ("morale", models.CharField(blank=True)),
                ("broken", models.CharField(blank=True)),
                ("initiative", models.IntegerField(null=True)),
                ("quickness", models.IntegerField()),
                ("second_turn", models.PositiveSmallIntegerField(default=0)),
                ("surprised", models.BooleanField(default=False)),
                ("paid_at", models.BigIntegerField(null=True)),
                ("first_round", models.PositiveIntegerField(default=1)),
                ("seen_by", django.contrib.postgres.fields.ArrayField(base_field=models.CharField(), default=list)),
                ("face", models.CharField(blank=True)),
                ("feet_moved", models.PositiveIntegerField(default=0)),
                ("extra_feet", models.PositiveIntegerField(default=0)),
                ("actions_left", models.SmallIntegerField(default=1)),
                ("attacks_made", models.PositiveSmallIntegerField(default=0)),
                ("attacks_left", models.PositiveSmallIntegerField(default=0)),
                ("bonus_used", models.BooleanField(default=False)),
                ("reaction_used", models.BooleanField(default=False)),
                ("haste_used", models.BooleanField(default=False)),
                ("manoeuvres", django.contrib.postgres.fields.ArrayField(base_field=models.CharField(), default=list)),
                ("once", django.contrib.postgres.fields.ArrayField(base_field=models.CharField(), default=list)),
                ("queued", models.JSONField(null=True)),
                ("readied", models.JSONField(null=True)),
                ("rebuffed", django.contrib.postgres.fields.ArrayField(base_field=models.CharField(), default=list)),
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
                    "encounter",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="combatants", to="combat.encounter"
                    ),
                ),
            ],
            options={
                "ordering": ["ordinal"],
                "abstract": False,
                "constraints": [models.UniqueConstraint(fields=("encounter", "character"), name="in_a_fight_once")],
            },
        ),
        pgtrigger.migrations.AddTrigger(
            model_name="combatant",
            trigger=pgtrigger.compiler.Trigger(
                name="journal",
                sql=pgtrigger.compiler.UpsertTriggerSql(
                    condition="WHEN (current_setting('wayside.turn', true) IS DISTINCT FROM 'unjournalled')",
                    declare="DECLARE running text; locked text;",
                    func="\n            running := coalesce(current_setting('wayside.turn', true), '');\n            locked := current_setting('wayside.campaign', true);\n            IF running = '' THEN\n                RAISE EXCEPTION 'Game rows change only inside a command.';\n            ELSIF OLD.campaign_id <> locked OR NEW.campaign_id <> locked THEN\n                RAISE EXCEPTION 'A command changes only its own campaign.';\n            ELSIF to_jsonb(OLD) IS DISTINCT FROM to_jsonb(NEW) THEN\n                INSERT INTO campaigns_image (campaign_id, turn, \"table\", row_id, before, after)\n                VALUES (locked, running, TG_TABLE_NAME, coalesce(NEW.id, OLD.id), to_jsonb(OLD), to_jsonb(NEW));\n            END IF;\n            RETURN NULL;\n        ",
                    hash="37d4dc7197999d01525589473cad1992eb293173",
                    operation="INSERT OR UPDATE OR DELETE",
                    pgid="pgtrigger_journal_7bfa2",
                    table="combat_combatant",
                    when="AFTER",
                ),
            ),
        ),
        migrations.AddConstraint(
            model_name="preparedencounter",
            constraint=models.UniqueConstraint(fields=("campaign", "key"), name="one_preparedencounter_per_key"),
        ),
        pgtrigger.migrations.AddTrigger(
            model_name="preparedencounter",
            trigger=pgtrigger.compiler.Trigger(
                name="journal",
                sql=pgtrigger.compiler.UpsertTriggerSql(
                    condition="WHEN (current_setting('wayside.turn', true) IS DISTINCT FROM 'unjournalled')",
                    declare="DECLARE running text; locked text;",
                    func="\n            running := coalesce(current_setting('wayside.turn', true), '');\n            locked := current_setting('wayside.campaign', true);\n            IF running = '' THEN\n                RAISE EXCEPTION 'Game rows change only inside a command.';\n            ELSIF OLD.campaign_id <> locked OR NEW.campaign_id <> locked THEN\n                RAISE EXCEPTION 'A command changes only its own campaign.';\n            ELSIF to_jsonb(OLD) IS DISTINCT FROM to_jsonb(NEW) THEN\n                INSERT INTO campaigns_image (campaign_id, turn, \"table\", row_id, before, after)\n                VALUES (locked, running, TG_TABLE_NAME, coalesce(NEW.id, OLD.id), to_jsonb(OLD), to_jsonb(NEW));\n            END IF;\n            RETURN NULL;\n        ",
                    hash="1d476253425ebfe0300f8baf83371c7196693ba9",
                    operation="INSERT OR UPDATE OR DELETE",
                    pgid="pgtrigger_journal_3ebad",
                    table="combat_preparedencounter",
                    when="AFTER",
                ),
            ),
        ),
        migrations.AddConstraint(
            model_name="encounter",
            constraint=models.UniqueConstraint(
                condition=models.Q(("status", "active")), fields=("room",), name="one_fight_per_room"
            ),
        ),
        pgtrigger.migrations.AddTrigger(
            model_name="encounter",
            trigger=pgtrigger.compiler.Trigger(
                name="journal",
                sql=pgtrigger.compiler.UpsertTriggerSql(
                    condition="WHEN (current_setting('wayside.turn', true) IS DISTINCT FROM 'unjournalled')",
                    declare="DECLARE running text; locked text;",
                    func="\n            running := coalesce(current_setting('wayside.turn', true), '');\n            locked := current_setting('wayside.campaign', true);\n            IF running = '' THEN\n                RAISE EXCEPTION 'Game rows change only inside a command.';\n            ELSIF OLD.campaign_id <> locked OR NEW.campaign_id <> locked THEN\n                RAISE EXCEPTION 'A command changes only its own campaign.';\n            ELSIF to_jsonb(OLD) IS DISTINCT FROM to_jsonb(NEW) THEN\n                INSERT INTO campaigns_image (campaign_id, turn, \"table\", row_id, before, after)\n                VALUES (locked, running, TG_TABLE_NAME, coalesce(NEW.id, OLD.id), to_jsonb(OLD), to_jsonb(NEW));\n            END IF;\n            RETURN NULL;\n        ",
                    hash="76f1ee705217db847d52bccb40382a3f3f97d4bc",
                    operation="INSERT OR UPDATE OR DELETE",
                    pgid="pgtrigger_journal_adc01",
                    table="combat_encounter",
                    when="AFTER",
                ),
            ),
        ),
    ]
