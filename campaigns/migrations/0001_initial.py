import django.contrib.postgres.fields
import django.core.validators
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
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Chore",
            fields=[
                ("name", models.CharField(primary_key=True, serialize=False)),
                ("due_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("failure", models.CharField(blank=True)),
            ],
        ),
        migrations.CreateModel(
            name="Lease",
            fields=[
                ("id", models.BigAutoField(primary_key=True, serialize=False)),
                ("campaign", models.CharField()),
                ("job", models.CharField()),
                ("attempt", models.PositiveIntegerField()),
                ("calls_model", models.BooleanField()),
                ("until", models.DateTimeField()),
            ],
        ),
        migrations.CreateModel(
            name="Campaign",
            fields=[
                (
                    "id",
                    models.CharField(default=campaigns.ids.new_id, editable=False, primary_key=True, serialize=False),
                ),
                ("name", models.CharField(max_length=100)),
                ("premise", models.TextField(blank=True)),
                ("tone", models.CharField(blank=True, max_length=200)),
                (
                    "prose",
                    models.CharField(
                        choices=[
                            ("brief", "A sentence or two"),
                            ("usual", "A short paragraph"),
                            ("rich", "A full paragraph"),
                        ],
                        default="usual",
                        verbose_name="length of prose",
                    ),
                ),
                ("house_rules", models.TextField(blank=True, max_length=1000)),
                (
                    "token_cap",
                    models.PositiveBigIntegerField(
                        blank=True, null=True, validators=[django.core.validators.MaxValueValidator(1000000000000000)]
                    ),
                ),
                ("tokens_used", models.PositiveBigIntegerField(default=0, editable=False)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now, editable=False)),
                (
                    "dice",
                    models.CharField(
                        choices=[
                            ("auto", "The server rolls everything"),
                            ("click", "A roll forced on you waits for your press"),
                            ("physical", "Players roll real dice and type the faces"),
                        ],
                        default="click",
                    ),
                ),
                (
                    "gm",
                    models.CharField(
                        choices=[
                            ("human", "A person runs the game"),
                            ("assisted", "A person runs the game, and the model helps"),
                            ("ai", "The model runs the game"),
                        ],
                        default="human",
                        verbose_name="game master",
                    ),
                ),
                (
                    "levelling",
                    models.CharField(
                        choices=[
                            ("xp", "Heroes gain levels by earning XP"),
                            ("milestone", "Heroes gain levels when the DM says so"),
                        ],
                        default="xp",
                    ),
                ),
                ("romance", models.BooleanField(default=False, verbose_name="allow romance")),
                ("hero_deaths", models.BooleanField(default=True, verbose_name="heroes can die")),
                (
                    "pace",
                    models.CharField(
                        choices=[
                            ("live", "We play live, all at once"),
                            ("post", "We play by post, each in our own time"),
                        ],
                        default="live",
                    ),
                ),
                (
                    "turn_seconds",
                    models.PositiveIntegerField(
                        default=0,
                        validators=[django.core.validators.MaxValueValidator(604800)],
                        verbose_name="time for a turn in a fight",
                    ),
                ),
                (
                    "decision_seconds",
                    models.PositiveIntegerField(
                        default=45,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(604800),
                        ],
                        verbose_name="time to decide",
                    ),
                ),
                ("rehearsal", models.BooleanField(default=False, editable=False)),
                (
                    "loaded_dice",
                    django.contrib.postgres.fields.ArrayField(
                        base_field=models.IntegerField(), default=list, editable=False
                    ),
                ),
                ("rewind_floor", models.BigIntegerField(default=0, editable=False)),
                ("paused_at", models.DateTimeField(editable=False, null=True)),
                (
                    "unready",
                    django.contrib.postgres.fields.ArrayField(
                        base_field=models.CharField(), default=list, editable=False
                    ),
                ),
                ("resumes_at", models.DateTimeField(editable=False, null=True)),
                (
                    "owner",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="campaigns",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="EventRecord",
            fields=[
                ("id", models.BigAutoField(primary_key=True, serialize=False)),
                ("turn", models.CharField()),
                ("kind", models.CharField()),
                ("data", models.JSONField()),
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
            name="Image",
            fields=[
                ("id", models.BigAutoField(primary_key=True, serialize=False)),
                ("turn", models.CharField()),
                ("table", models.CharField()),
                ("row_id", models.CharField()),
                ("before", models.JSONField(null=True)),
                ("after", models.JSONField(null=True)),
                (
                    "campaign",
                    models.ForeignKey(
                        db_constraint=False,
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaigns.campaign",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Invite",
            fields=[
                ("code", models.CharField(editable=False, primary_key=True, serialize=False)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now, editable=False)),
                ("expires_at", models.DateTimeField()),
                ("uses_left", models.PositiveIntegerField()),
                ("revoked", models.BooleanField(default=False)),
                ("for_spectators", models.BooleanField(default=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="invites", to="campaigns.campaign"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Job",
            fields=[
                (
                    "id",
                    models.CharField(default=campaigns.ids.new_id, editable=False, primary_key=True, serialize=False),
                ),
                ("turn", models.CharField()),
                ("kind", models.CharField()),
                ("data", models.JSONField(default=dict)),
                ("lane", models.CharField(blank=True)),
                ("ordinal", models.BigIntegerField(default=campaigns.ids.next_ordinal)),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("open", "Open"),
                            ("held", "Held"),
                            ("done", "Done"),
                            ("cancelled", "Cancelled"),
                            ("failed", "Failed"),
                        ],
                        default="open",
                    ),
                ),
                ("attempts", models.PositiveIntegerField(default=0)),
                ("due_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("ended_in", models.CharField(blank=True)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="jobs", to="campaigns.campaign"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Limit",
            fields=[
                (
                    "id",
                    models.CharField(default=campaigns.ids.new_id, editable=False, primary_key=True, serialize=False),
                ),
                ("kind", models.CharField(choices=[("line", "Line"), ("veil", "Veil")])),
                ("text", models.CharField()),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="limits", to="campaigns.campaign"
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Overlap",
            fields=[
                (
                    "id",
                    models.CharField(default=campaigns.ids.new_id, editable=False, primary_key=True, serialize=False),
                ),
                ("ordinal", models.BigIntegerField(default=campaigns.ids.next_ordinal, editable=False)),
                ("abreast", models.BigIntegerField()),
                ("ahead", models.JSONField(default=dict)),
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
            name="Perception",
            fields=[
                (
                    "id",
                    models.CharField(default=campaigns.ids.new_id, editable=False, primary_key=True, serialize=False),
                ),
                ("ordinal", models.BigIntegerField(default=campaigns.ids.next_ordinal, editable=False)),
                ("character", models.CharField()),
                ("turn", models.CharField()),
                ("kind", models.CharField()),
                ("how", models.CharField()),
                ("text", models.TextField()),
                ("importance", models.PositiveSmallIntegerField()),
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
            name="Resolution",
            fields=[
                (
                    "id",
                    models.CharField(default=campaigns.ids.new_id, editable=False, primary_key=True, serialize=False),
                ),
                ("ordinal", models.BigIntegerField(default=campaigns.ids.next_ordinal, editable=False)),
                ("stack", models.JSONField()),
                ("place", models.CharField(blank=True)),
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
            name="Decision",
            fields=[
                (
                    "id",
                    models.CharField(default=campaigns.ids.new_id, editable=False, primary_key=True, serialize=False),
                ),
                ("ordinal", models.BigIntegerField(default=campaigns.ids.next_ordinal, editable=False)),
                ("kind", models.CharField()),
                ("character", models.CharField(blank=True)),
                ("watchers", django.contrib.postgres.fields.ArrayField(base_field=models.CharField(), default=list)),
                ("waiting_for", models.CharField(blank=True)),
                ("prompt", models.TextField()),
                ("options", models.JSONField(default=list)),
                ("default", models.CharField()),
                ("dice", django.contrib.postgres.fields.ArrayField(base_field=models.IntegerField(), default=list)),
                ("seconds", models.PositiveIntegerField()),
                ("deadline", models.DateTimeField()),
                ("answer", models.JSONField(null=True)),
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
                    "resolution",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="campaigns.resolution"
                    ),
                ),
            ],
            options={
                "ordering": ["ordinal"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Seat",
            fields=[
                (
                    "id",
                    models.CharField(default=campaigns.ids.new_id, editable=False, primary_key=True, serialize=False),
                ),
                ("joined_at", models.DateTimeField(default=django.utils.timezone.now, editable=False)),
                ("is_dm", models.BooleanField(default=False)),
                ("characters", django.contrib.postgres.fields.ArrayField(base_field=models.CharField(), default=list)),
                ("last_seq", models.PositiveIntegerField(default=0)),
                ("read_seq", models.PositiveIntegerField(default=0)),
                ("is_spectator", models.BooleanField(default=False)),
                ("allows_hero_fights", models.BooleanField(default=False)),
                ("is_away", models.BooleanField(default=False)),
                (
                    "when_away",
                    models.CharField(
                        choices=[
                            ("follow", "Follows the party"),
                            ("lend", "Is lent to another player"),
                            ("sit_out", "Sits out"),
                        ],
                        default="follow",
                    ),
                ),
                ("borrowed", models.JSONField(default=dict)),
                ("hints_done", django.contrib.postgres.fields.ArrayField(base_field=models.CharField(), default=list)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="seats", to="campaigns.campaign"
                    ),
                ),
                (
                    "lend_to",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.SET_NULL, related_name="+", to="campaigns.seat"
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="seats", to=settings.AUTH_USER_MODEL
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Motion",
            fields=[
                (
                    "id",
                    models.CharField(default=campaigns.ids.new_id, editable=False, primary_key=True, serialize=False),
                ),
                ("matter", models.JSONField()),
                ("previews", models.JSONField(default=dict)),
                ("agreed", django.contrib.postgres.fields.ArrayField(base_field=models.CharField(), default=list)),
                ("deadline", models.DateTimeField()),
                (
                    "campaign",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="campaigns.campaign"
                    ),
                ),
                (
                    "proposer",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="campaigns.seat"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Entry",
            fields=[
                ("id", models.BigAutoField(primary_key=True, serialize=False)),
                ("seq", models.PositiveIntegerField()),
                ("turn", models.CharField()),
                ("type", models.CharField()),
                ("text", models.TextField()),
                ("data", models.JSONField(default=dict)),
                (
                    "seat",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="entries",
                        to="campaigns.seat",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Token",
            fields=[
                (
                    "id",
                    models.CharField(default=campaigns.ids.new_id, editable=False, primary_key=True, serialize=False),
                ),
                ("label", models.CharField(blank=True, max_length=100)),
                ("digest", models.CharField(editable=False, unique=True)),
                ("read_only", models.BooleanField(default=False)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now, editable=False)),
                ("used_at", models.DateTimeField(editable=False, null=True)),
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
                        on_delete=django.db.models.deletion.CASCADE, related_name="tokens", to=settings.AUTH_USER_MODEL
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="TurnRecord",
            fields=[
                ("id", models.BigAutoField(primary_key=True, serialize=False)),
                ("key", models.CharField(unique=True)),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
                ("command", models.JSONField()),
                ("idempotency_key", models.CharField(blank=True)),
                ("seqs", django.contrib.postgres.fields.ArrayField(base_field=models.IntegerField(), default=list)),
                ("reached", django.contrib.postgres.fields.ArrayField(base_field=models.CharField(), default=list)),
                ("dice", models.JSONField(default=list)),
                ("replays", models.JSONField(null=True)),
                ("lasting", models.BooleanField(default=False)),
                ("undone", models.BooleanField(default=False)),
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
                    "seat",
                    models.ForeignKey(
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="campaigns.seat",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Clock",
            fields=[
                (
                    "id",
                    models.CharField(default=campaigns.ids.new_id, editable=False, primary_key=True, serialize=False),
                ),
                ("ordinal", models.BigIntegerField(default=campaigns.ids.next_ordinal, editable=False)),
                ("seconds", models.BigIntegerField(default=28800)),
                ("cues", django.contrib.postgres.fields.ArrayField(base_field=models.CharField(), default=list)),
                ("idle", models.PositiveIntegerField(default=0)),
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
                "constraints": [models.UniqueConstraint(fields=("campaign",), name="one_clock")],
            },
        ),
        pgtrigger.migrations.AddTrigger(
            model_name="clock",
            trigger=pgtrigger.compiler.Trigger(
                name="journal",
                sql=pgtrigger.compiler.UpsertTriggerSql(
                    condition="WHEN (current_setting('wayside.turn', true) IS DISTINCT FROM 'unjournalled')",
                    declare="DECLARE running text; locked text;",
                    func="\n            running := coalesce(current_setting('wayside.turn', true), '');\n            locked := current_setting('wayside.campaign', true);\n            IF running = '' THEN\n                RAISE EXCEPTION 'Game rows change only inside a command.';\n            ELSIF OLD.campaign_id <> locked OR NEW.campaign_id <> locked THEN\n                RAISE EXCEPTION 'A command changes only its own campaign.';\n            ELSIF to_jsonb(OLD) IS DISTINCT FROM to_jsonb(NEW) THEN\n                INSERT INTO campaigns_image (campaign_id, turn, \"table\", row_id, before, after)\n                VALUES (locked, running, TG_TABLE_NAME, coalesce(NEW.id, OLD.id), to_jsonb(OLD), to_jsonb(NEW));\n            END IF;\n            RETURN NULL;\n        ",
                    hash="f6a382ed7ee79a9fbb3250b834611869d7ebd481",
                    operation="INSERT OR UPDATE OR DELETE",
                    pgid="pgtrigger_journal_62571",
                    table="campaigns_clock",
                    when="AFTER",
                ),
            ),
        ),
        migrations.AddIndex(
            model_name="eventrecord",
            index=models.Index(fields=["campaign", "turn"], name="campaigns_e_campaig_ae0c90_idx"),
        ),
        migrations.AddIndex(
            model_name="image",
            index=models.Index(fields=["campaign", "turn"], name="campaigns_i_campaig_3573d2_idx"),
        ),
        migrations.AddIndex(
            model_name="job",
            index=models.Index(condition=models.Q(("status", "open")), fields=["due_at"], name="open_jobs"),
        ),
        migrations.AddIndex(
            model_name="job",
            index=models.Index(condition=models.Q(("status", "open")), fields=["campaign", "lane"], name="open_lanes"),
        ),
        migrations.AddConstraint(
            model_name="overlap",
            constraint=models.UniqueConstraint(fields=("campaign",), name="one_overlap"),
        ),
        pgtrigger.migrations.AddTrigger(
            model_name="overlap",
            trigger=pgtrigger.compiler.Trigger(
                name="journal",
                sql=pgtrigger.compiler.UpsertTriggerSql(
                    condition="WHEN (current_setting('wayside.turn', true) IS DISTINCT FROM 'unjournalled')",
                    declare="DECLARE running text; locked text;",
                    func="\n            running := coalesce(current_setting('wayside.turn', true), '');\n            locked := current_setting('wayside.campaign', true);\n            IF running = '' THEN\n                RAISE EXCEPTION 'Game rows change only inside a command.';\n            ELSIF OLD.campaign_id <> locked OR NEW.campaign_id <> locked THEN\n                RAISE EXCEPTION 'A command changes only its own campaign.';\n            ELSIF to_jsonb(OLD) IS DISTINCT FROM to_jsonb(NEW) THEN\n                INSERT INTO campaigns_image (campaign_id, turn, \"table\", row_id, before, after)\n                VALUES (locked, running, TG_TABLE_NAME, coalesce(NEW.id, OLD.id), to_jsonb(OLD), to_jsonb(NEW));\n            END IF;\n            RETURN NULL;\n        ",
                    hash="7bbca8aca1c1b6878203373e174c68ccab23472b",
                    operation="INSERT OR UPDATE OR DELETE",
                    pgid="pgtrigger_journal_c7a52",
                    table="campaigns_overlap",
                    when="AFTER",
                ),
            ),
        ),
        migrations.AddIndex(
            model_name="perception",
            index=models.Index(fields=["character", "ordinal"], name="campaigns_p_charact_63e94b_idx"),
        ),
        migrations.AddIndex(
            model_name="perception",
            index=models.Index(fields=["campaign", "kind"], name="campaigns_p_campaig_c287a8_idx"),
        ),
        pgtrigger.migrations.AddTrigger(
            model_name="perception",
            trigger=pgtrigger.compiler.Trigger(
                name="journal",
                sql=pgtrigger.compiler.UpsertTriggerSql(
                    condition="WHEN (current_setting('wayside.turn', true) IS DISTINCT FROM 'unjournalled')",
                    declare="DECLARE running text; locked text;",
                    func="\n            running := coalesce(current_setting('wayside.turn', true), '');\n            locked := current_setting('wayside.campaign', true);\n            IF running = '' THEN\n                RAISE EXCEPTION 'Game rows change only inside a command.';\n            ELSIF OLD.campaign_id <> locked OR NEW.campaign_id <> locked THEN\n                RAISE EXCEPTION 'A command changes only its own campaign.';\n            ELSIF to_jsonb(OLD) IS DISTINCT FROM to_jsonb(NEW) THEN\n                INSERT INTO campaigns_image (campaign_id, turn, \"table\", row_id, before, after)\n                VALUES (locked, running, TG_TABLE_NAME, coalesce(NEW.id, OLD.id), to_jsonb(OLD), to_jsonb(NEW));\n            END IF;\n            RETURN NULL;\n        ",
                    hash="c23e50cfa8aa2ccee13e0ff6687af354b5f4205a",
                    operation="INSERT OR UPDATE OR DELETE",
                    pgid="pgtrigger_journal_68172",
                    table="campaigns_perception",
                    when="AFTER",
                ),
            ),
        ),
        pgtrigger.migrations.AddTrigger(
            model_name="resolution",
            trigger=pgtrigger.compiler.Trigger(
                name="journal",
                sql=pgtrigger.compiler.UpsertTriggerSql(
                    condition="WHEN (current_setting('wayside.turn', true) IS DISTINCT FROM 'unjournalled')",
                    declare="DECLARE running text; locked text;",
                    func="\n            running := coalesce(current_setting('wayside.turn', true), '');\n            locked := current_setting('wayside.campaign', true);\n            IF running = '' THEN\n                RAISE EXCEPTION 'Game rows change only inside a command.';\n            ELSIF OLD.campaign_id <> locked OR NEW.campaign_id <> locked THEN\n                RAISE EXCEPTION 'A command changes only its own campaign.';\n            ELSIF to_jsonb(OLD) IS DISTINCT FROM to_jsonb(NEW) THEN\n                INSERT INTO campaigns_image (campaign_id, turn, \"table\", row_id, before, after)\n                VALUES (locked, running, TG_TABLE_NAME, coalesce(NEW.id, OLD.id), to_jsonb(OLD), to_jsonb(NEW));\n            END IF;\n            RETURN NULL;\n        ",
                    hash="c5e7e71dd8ea6d9f47e14879e31327c1c4ff9278",
                    operation="INSERT OR UPDATE OR DELETE",
                    pgid="pgtrigger_journal_97f30",
                    table="campaigns_resolution",
                    when="AFTER",
                ),
            ),
        ),
        pgtrigger.migrations.AddTrigger(
            model_name="decision",
            trigger=pgtrigger.compiler.Trigger(
                name="journal",
                sql=pgtrigger.compiler.UpsertTriggerSql(
                    condition="WHEN (current_setting('wayside.turn', true) IS DISTINCT FROM 'unjournalled')",
                    declare="DECLARE running text; locked text;",
                    func="\n            running := coalesce(current_setting('wayside.turn', true), '');\n            locked := current_setting('wayside.campaign', true);\n            IF running = '' THEN\n                RAISE EXCEPTION 'Game rows change only inside a command.';\n            ELSIF OLD.campaign_id <> locked OR NEW.campaign_id <> locked THEN\n                RAISE EXCEPTION 'A command changes only its own campaign.';\n            ELSIF to_jsonb(OLD) IS DISTINCT FROM to_jsonb(NEW) THEN\n                INSERT INTO campaigns_image (campaign_id, turn, \"table\", row_id, before, after)\n                VALUES (locked, running, TG_TABLE_NAME, coalesce(NEW.id, OLD.id), to_jsonb(OLD), to_jsonb(NEW));\n            END IF;\n            RETURN NULL;\n        ",
                    hash="64045895290b861114547baa991743a88bf2c53e",
                    operation="INSERT OR UPDATE OR DELETE",
                    pgid="pgtrigger_journal_1e7b6",
                    table="campaigns_decision",
                    when="AFTER",
                ),
            ),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.UniqueConstraint(fields=("campaign", "user"), name="one_seat_per_account"),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.UniqueConstraint(
                condition=models.Q(("is_dm", True)), fields=("campaign",), name="one_dm"
            ),
        ),
        migrations.AddIndex(
            model_name="entry",
            index=models.Index(fields=["turn"], name="campaigns_e_turn_915284_idx"),
        ),
        migrations.AddConstraint(
            model_name="entry",
            constraint=models.UniqueConstraint(fields=("seat", "seq"), name="one_entry_per_seq"),
        ),
        migrations.AddIndex(
            model_name="turnrecord",
            index=models.Index(fields=["campaign", "id"], name="campaigns_t_campaig_733b62_idx"),
        ),
        migrations.AddConstraint(
            model_name="turnrecord",
            constraint=models.UniqueConstraint(
                condition=models.Q(("idempotency_key", ""), _negated=True),
                fields=("seat", "idempotency_key"),
                name="one_turn_per_key",
            ),
        ),
    ]
