from collections.abc import Callable

from django.db import models


class SiteKey(models.Model):
    """A secret of the whole site. It is kept here so that the database alone is the site."""

    SECRET, PUSH = "secret", "push"

    name = models.CharField(primary_key=True, max_length=32)
    value = models.TextField()

    def __str__(self) -> str:
        return self.name

    @classmethod
    def named(cls, name: str, make: Callable[[], str]) -> str:
        """The key's value, made at the first call. Processes that race all get the winner's."""
        key = cls.objects.filter(name=name).first()
        return (key or cls.objects.get_or_create(name=name, defaults={"value": make()})[0]).value
