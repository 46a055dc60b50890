from django.db import migrations


class Migration(migrations.Migration):
    """The model changes its name, and its table stays as it is."""

    dependencies = [("games", "0002_review")]

    operations = [
        migrations.AlterModelTable("Event", "games_event"),
        migrations.RenameModel("Event", "StoredEvent"),
    ]
