import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

CASCADE = django.db.models.deletion.CASCADE


class Migration(migrations.Migration):
    dependencies = [("games", "0003_stored_event")]

    operations = [
        migrations.AddField("Room", "kind", models.CharField(default="ordinary", max_length=20)),
        migrations.AddField(
            "Room",
            "leavers",
            models.ManyToManyField(related_name="left_rooms", to=settings.AUTH_USER_MODEL),
        ),
        migrations.CreateModel(
            name="FinishedGame",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("kind", models.CharField(max_length=20)),
                ("tag", models.CharField(blank=True, db_index=True, max_length=40)),
                ("finished", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "room",
                    models.OneToOneField(
                        null=True, on_delete=CASCADE, related_name="finished_game", to="games.room"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Result",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("seat", models.PositiveSmallIntegerField()),
                ("points", models.IntegerField()),
                ("place", models.PositiveSmallIntegerField(null=True)),
                ("first", models.BooleanField()),
                ("rounds", models.JSONField()),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=CASCADE,
                        related_name="results",
                        to="games.finishedgame",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=CASCADE, related_name="results", to=settings.AUTH_USER_MODEL
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("game", "player"), name="one_result_each")
                ],
            },
        ),
    ]
