from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("leaderboard", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="entry",
            name="former_ids",
            field=models.JSONField(
                db_default=[],
                default=list,
                help_text="[player id, last closed day] for each merge since its day closed, oldest first.",
            ),
        ),
    ]
