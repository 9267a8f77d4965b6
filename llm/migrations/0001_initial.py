import django.contrib.postgres.fields
import django.contrib.postgres.indexes
import django.contrib.postgres.search
import django.db.models.deletion
import django.utils.timezone
import pgtrigger.compiler
import pgtrigger.migrations
from django.conf import settings
from django.db import migrations, models

import campaigns.ids


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("campaigns", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="SiteModel",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "provider",
                    models.CharField(
                        choices=[
                            ("none", "No model"),
                            ("anthropic", "Anthropic"),
                            ("openai", "A server with OpenAI's protocol, such as Ollama"),
                        ],
                        default="none",
                    ),
                ),
                ("base_url", models.CharField(blank=True, max_length=500, verbose_name="address")),
                ("sealed_key", models.CharField(blank=True, editable=False)),
                ("model", models.CharField(blank=True, max_length=200)),
                ("fast_model", models.CharField(blank=True, max_length=200)),
                ("timeout", models.FloatField(blank=True, null=True)),
                ("budget", models.PositiveIntegerField(blank=True, null=True)),
                ("highest_cap", models.PositiveBigIntegerField(blank=True, default=20000000, null=True)),
            ],
        ),
        migrations.CreateModel(
            name="Introduction",
            fields=[
                (
                    "id",
                    models.CharField(default=campaigns.ids.new_id, editable=False, primary_key=True, serialize=False),
                ),
                ("ordinal", models.BigIntegerField(default=campaigns.ids.next_ordinal, editable=False)),
                ("room", models.CharField()),
                ("day", models.PositiveIntegerField()),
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
            name="Manuscript",
            fields=[
                (
                    "id",
                    models.CharField(default=campaigns.ids.new_id, editable=False, primary_key=True, serialize=False),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("sequel", models.BooleanField(default=False)),
                ("dm", models.BooleanField(default=False)),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("pondering", "Pondering"),
                            ("offered", "Offered"),
                            ("writing", "Writing"),
                            ("done", "Done"),
                            ("refused", "Refused"),
                        ],
                        default="writing",
                    ),
                ),
                ("brief", models.JSONField(default=dict)),
                ("offers", models.JSONField(default=list)),
                ("title", models.CharField(blank=True)),
                ("draft", models.JSONField(default=dict)),
                ("job", models.CharField(blank=True)),
                ("repairs", models.PositiveSmallIntegerField(default=0)),
                ("reason", models.TextField(blank=True)),
                (
                    "campaign",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaigns.campaign",
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to=settings.AUTH_USER_MODEL
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="ModelCall",
            fields=[
                ("id", models.BigAutoField(primary_key=True, serialize=False)),
                ("seats", django.contrib.postgres.fields.ArrayField(base_field=models.CharField(), default=list)),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "role",
                    models.CharField(
                        choices=[
                            ("referee", "Referee"),
                            ("voice", "Voice"),
                            ("narrator", "Narrator"),
                            ("author", "Author"),
                        ]
                    ),
                ),
                ("model", models.CharField()),
                ("system", models.TextField()),
                ("prompt", models.TextField()),
                ("answer", models.TextField(blank=True)),
                (
                    "outcome",
                    models.CharField(
                        choices=[
                            ("answered", "answered"),
                            ("unfinished", "was interrupted"),
                            ("timed_out", "did not answer in time"),
                            ("unreachable", "could not be reached"),
                            ("busy", "is too busy"),
                            ("bad_key", "did not accept this site's key"),
                            ("not_found", "was not found under that name at that address"),
                            ("refused", "declined to answer"),
                            ("truncated", "broke off"),
                            ("failed", "gave no usable answer"),
                            ("invalid", "gave an answer that did not fit the game"),
                        ],
                        default="unfinished",
                    ),
                ),
                ("problem", models.TextField(blank=True)),
                ("complaint", models.TextField(blank=True)),
                ("input_tokens", models.PositiveBigIntegerField(default=0)),
                ("cached_tokens", models.PositiveBigIntegerField(default=0)),
                ("output_tokens", models.PositiveBigIntegerField(default=0)),
                ("seconds", models.FloatField(default=0)),
                (
                    "campaign",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaigns.campaign",
                    ),
                ),
                (
                    "job",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.CASCADE, related_name="+", to="campaigns.job"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Played",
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
                            ("gift", "Gift"),
                            ("monsters", "Monsters"),
                            ("opening", "Opening"),
                            ("hint", "Hint"),
                            ("failure", "Failure"),
                        ]
                    ),
                ),
                ("subject", models.CharField()),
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
            name="Recollection",
            fields=[
                (
                    "id",
                    models.CharField(default=campaigns.ids.new_id, editable=False, primary_key=True, serialize=False),
                ),
                ("ordinal", models.BigIntegerField(default=campaigns.ids.next_ordinal, editable=False)),
                ("npc", models.CharField()),
                ("heroes", django.contrib.postgres.fields.ArrayField(base_field=models.CharField())),
                ("ndl", models.TextField()),
                ("importance", models.PositiveSmallIntegerField()),
                ("at", models.BigIntegerField()),
                ("speaker", models.CharField(blank=True)),
                ("words", models.TextField(blank=True)),
                ("hushed", models.BooleanField(default=False)),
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
            name="Report",
            fields=[
                (
                    "id",
                    models.CharField(default=campaigns.ids.new_id, editable=False, primary_key=True, serialize=False),
                ),
                ("by_model", models.BooleanField(default=False)),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
                ("cause", models.CharField()),
                ("times", models.PositiveIntegerField(default=1)),
                ("about", models.TextField()),
                ("note", models.TextField(blank=True)),
                ("done", models.BooleanField(default=False)),
                ("evidence", models.JSONField()),
                ("accounts", models.JSONField(default=list)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="campaigns.campaign"
                    ),
                ),
                (
                    "seat",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.SET_NULL, related_name="+", to="campaigns.seat"
                    ),
                ),
            ],
        ),
        pgtrigger.migrations.AddTrigger(
            model_name="introduction",
            trigger=pgtrigger.compiler.Trigger(
                name="journal",
                sql=pgtrigger.compiler.UpsertTriggerSql(
                    condition="WHEN (current_setting('wayside.turn', true) IS DISTINCT FROM 'unjournalled')",
                    declare="DECLARE running text; locked text;",
                    func="\n            running := coalesce(current_setting('wayside.turn', true), '');\n            locked := current_setting('wayside.campaign', true);\n            IF running = '' THEN\n                RAISE EXCEPTION 'Game rows change only inside a command.';\n            ELSIF OLD.campaign_id <> locked OR NEW.campaign_id <> locked THEN\n                RAISE EXCEPTION 'A command changes only its own campaign.';\n            ELSIF to_jsonb(OLD) IS DISTINCT FROM to_jsonb(NEW) THEN\n                INSERT INTO campaigns_image (campaign_id, turn, \"table\", row_id, before, after)\n                VALUES (locked, running, TG_TABLE_NAME, coalesce(NEW.id, OLD.id), to_jsonb(OLD), to_jsonb(NEW));\n            END IF;\n            RETURN NULL;\n        ",
                    hash="768725a51783ce9f1bb0fee30bf041b35f39d21c",
                    operation="INSERT OR UPDATE OR DELETE",
                    pgid="pgtrigger_journal_c942b",
                    table="llm_introduction",
                    when="AFTER",
                ),
            ),
        ),
        migrations.AddIndex(
            model_name="modelcall",
            index=models.Index(fields=["campaign", "id"], name="llm_modelca_campaig_a99558_idx"),
        ),
        migrations.AddConstraint(
            model_name="played",
            constraint=models.UniqueConstraint(fields=("campaign", "kind", "subject"), name="played_once"),
        ),
        pgtrigger.migrations.AddTrigger(
            model_name="played",
            trigger=pgtrigger.compiler.Trigger(
                name="journal",
                sql=pgtrigger.compiler.UpsertTriggerSql(
                    condition="WHEN (current_setting('wayside.turn', true) IS DISTINCT FROM 'unjournalled')",
                    declare="DECLARE running text; locked text;",
                    func="\n            running := coalesce(current_setting('wayside.turn', true), '');\n            locked := current_setting('wayside.campaign', true);\n            IF running = '' THEN\n                RAISE EXCEPTION 'Game rows change only inside a command.';\n            ELSIF OLD.campaign_id <> locked OR NEW.campaign_id <> locked THEN\n                RAISE EXCEPTION 'A command changes only its own campaign.';\n            ELSIF to_jsonb(OLD) IS DISTINCT FROM to_jsonb(NEW) THEN\n                INSERT INTO campaigns_image (campaign_id, turn, \"table\", row_id, before, after)\n                VALUES (locked, running, TG_TABLE_NAME, coalesce(NEW.id, OLD.id), to_jsonb(OLD), to_jsonb(NEW));\n            END IF;\n            RETURN NULL;\n        ",
                    hash="65244aee9fccb8a3a95be1293ee7228a2f5e7455",
                    operation="INSERT OR UPDATE OR DELETE",
                    pgid="pgtrigger_journal_ef83b",
                    table="llm_played",
                    when="AFTER",
                ),
            ),
        ),
        migrations.AddIndex(
            model_name="recollection",
            index=models.Index(fields=["npc", "ordinal"], name="llm_recolle_npc_7f5db3_idx"),
        ),
        migrations.AddIndex(
            model_name="recollection",
            index=models.Index(fields=["npc", "importance", "ordinal"], name="llm_recolle_npc_964521_idx"),
        ),
        migrations.AddIndex(
            model_name="recollection",
            index=django.contrib.postgres.indexes.GinIndex(
                django.contrib.postgres.search.SearchVector("ndl", config="english"), name="recollection_words"
            ),
        ),
        pgtrigger.migrations.AddTrigger(
            model_name="recollection",
            trigger=pgtrigger.compiler.Trigger(
                name="journal",
                sql=pgtrigger.compiler.UpsertTriggerSql(
                    condition="WHEN (current_setting('wayside.turn', true) IS DISTINCT FROM 'unjournalled')",
                    declare="DECLARE running text; locked text;",
                    func="\n            running := coalesce(current_setting('wayside.turn', true), '');\n            locked := current_setting('wayside.campaign', true);\n            IF running = '' THEN\n                RAISE EXCEPTION 'Game rows change only inside a command.';\n            ELSIF OLD.campaign_id <> locked OR NEW.campaign_id <> locked THEN\n                RAISE EXCEPTION 'A command changes only its own campaign.';\n            ELSIF to_jsonb(OLD) IS DISTINCT FROM to_jsonb(NEW) THEN\n                INSERT INTO campaigns_image (campaign_id, turn, \"table\", row_id, before, after)\n                VALUES (locked, running, TG_TABLE_NAME, coalesce(NEW.id, OLD.id), to_jsonb(OLD), to_jsonb(NEW));\n            END IF;\n            RETURN NULL;\n        ",
                    hash="597200c4159ad4b7bf91892ad167ed7be1b117cd",
                    operation="INSERT OR UPDATE OR DELETE",
                    pgid="pgtrigger_journal_e960e",
                    table="llm_recollection",
                    when="AFTER",
                ),
            ),
        ),
    ]
