"""Rooms keep the numbers of their labels, which each reader's language then puts into words."""

import re
from collections import defaultdict

from django.apps.registry import Apps
from django.db import migrations, models

LABELS = {
    "daily": r"Daily #(?P<number>-?\d+)",
    "replay": r"Daily #(?P<number>-?\d+), unranked",
    "retry": r"Round (?P<round>\d+) (?:again\. The first try scored (?P<score>-?\d+)|of game (?P<code>\w+), again)",
    "challenge": r"Challenge",
}


def take_labels_apart(apps: Apps, schema_editor: object) -> None:
    rooms = apps.get_model("games", "Room").objects
    ids = defaultdict(list)
    for pk, kind, label in rooms.filter(kind__in=LABELS).values_list("pk", "kind", "label"):
        ids[kind, label].append(pk)
    for (kind, label), pks in ids.items():
        if found := re.fullmatch(LABELS[kind], label):
            values = {place: value for place, value in found.groupdict().items() if value}
            for start in range(0, len(pks), 500):
                rooms.filter(pk__in=pks[start : start + 500]).update(label="", label_values=values)


class Migration(migrations.Migration):
    dependencies = [("games", "0012_skill")]

    operations = [
        migrations.AddField("room", "label_values", models.JSONField(blank=True, default=dict)),
        migrations.RunPython(take_labels_apart),
    ]
