import django.contrib.postgres.fields
import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("campaigns", "0001_initial"),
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
                ("api_key", models.CharField(blank=True, editable=False)),
                ("model", models.CharField(blank=True, max_length=200)),
                ("fast_model", models.CharField(blank=True, max_length=200)),
                ("timeout", models.FloatField(blank=True, null=True)),
                ("budget", models.PositiveIntegerField(blank=True, null=True)),
                ("highest_cap", models.PositiveBigIntegerField(blank=True, default=20000000, null=True)),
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
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="campaigns.job"
                    ),
                ),
            ],
            options={
                "indexes": [models.Index(fields=["campaign", "id"], name="llm_modelca_campaig_a99558_idx")],
            },
        ),
    ]
