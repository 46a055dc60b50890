"""The `ohhell` command."""

import os
import sys

import django
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line


def main() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "ohhell_site.settings"
    try:
        django.setup()
    except ImproperlyConfigured as mistake:
        sys.exit(f"Oh Hell cannot start. {mistake}")
    execute_from_command_line()
