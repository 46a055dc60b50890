import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Review",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("seat", models.PositiveSmallIntegerField()),
                ("rounds", models.JSONField(default=list)),
                (
                    "done",
                    models.PositiveSmallIntegerField(
                        default=0, help_text="How many rounds are stored."
                    ),
                ),
                (
                    "renewed",
                    models.BigIntegerField(
                        help_text="When it was last worked on, in milliseconds."
                    ),
                ),
                (
                    "room",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="reviews",
                        to="games.room",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("room", "seat"), name="one_review_a_seat")
                ],
            },
        ),
    ]
