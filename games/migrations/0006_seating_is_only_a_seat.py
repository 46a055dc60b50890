from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("games", "0005_fill_kinds_and_results")]

    operations = [
        migrations.RemoveField("Seating", "total"),
        migrations.RemoveField("Seating", "place"),
        migrations.RemoveField("Seating", "rounds"),
    ]
