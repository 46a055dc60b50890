from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0007_struck_games"),
    ]

    operations = [
        migrations.CreateModel(
            name="SiteKey",
            fields=[
                ("name", models.CharField(max_length=32, primary_key=True, serialize=False)),
                ("value", models.TextField()),
            ],
        ),
    ]
