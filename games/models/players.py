"""People: a guest is a row made on their first action, and an account adds credentials to it."""

import secrets
from functools import partial
from hashlib import sha256
from typing import Any, ClassVar

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.auth.models import PermissionsMixin
from django.db import models
from django.utils import timezone
from django.utils.crypto import get_random_string

from games.wording.namesakes import comparable
from games.wording.nicknames import nickname
from games.wording.text import MAX_NAME, clean_name, is_rude
from games.wording.web_addresses import has_web_address

# A field's default is a partial, which a migration can spell out without importing our code.
new_id = partial(get_random_string, 12, "abcdefghijklmnopqrstuvwxyz0123456789")


def digest(secret: str) -> str:
    """How a long random secret is stored."""
    return sha256(secret.encode(errors="replace")).hexdigest()


class PlayerManager(BaseUserManager["Player"]):
    def create_guest(self, name: str | None = None) -> "Player":
        player = self.model(name="" if name is None else clean_name(name))
        player.set_unusable_password()
        player.save(force_insert=True)
        return player

    def create_name(self, name: str) -> "Player":
        """Somebody with no device: a name that can have results, and no way in."""
        player = self.model(name=clean_name(name), is_active=False)
        player.set_unusable_password()
        player.save(force_insert=True)
        return player

    def living(self) -> models.QuerySet["Player"]:
        return self.filter(deleted=False)

    def create_superuser(self, username: str, password: str | None = None) -> "Player":
        player = self.model(username=self.model.normalize_username(username))
        player.is_staff = player.is_superuser = True
        player.set_password(password)
        player.save(force_insert=True)
        return player

    def get_by_natural_key(self, username: str | None) -> "Player":
        return self.get(username=self.model.normalize_username(username or ""))


class Player(AbstractBaseUser, PermissionsMixin):
    id = models.CharField(primary_key=True, max_length=12, default=new_id, editable=False)
    name = models.CharField(max_length=MAX_NAME)
    rude = models.BooleanField(default=False, editable=False)
    hidden = models.BooleanField(default=False, help_text="Strangers see a made-up name instead.")
    username = models.CharField(max_length=150, unique=True, null=True, blank=True)
    is_staff = models.BooleanField(default=False)
    is_active = models.BooleanField(
        default=True, db_default=True, editable=False, help_text="Can be signed in to."
    )
    deleted = models.BooleanField(
        default=False, db_default=False, editable=False, help_text="Only results are left."
    )
    readmissions = models.PositiveIntegerField(
        default=0, db_default=0, editable=False, help_text="A socket closes when this changes."
    )
    session_stamp = models.CharField(max_length=12, default=new_id, editable=False)
    created = models.DateTimeField(default=timezone.now, editable=False)

    objects: ClassVar[PlayerManager] = PlayerManager()

    USERNAME_FIELD = "username"

    def __str__(self) -> str:
        return self.name

    def save(self, **options: Any) -> None:
        if not (self.name or self.deleted):
            self.name, self.rude = nickname(self.id), False
        elif "name" in (options.get("update_fields") or ["name"]):
            self.rude = is_rude(self.name)
        super().save(**options)

    @property
    def is_guest(self) -> bool:
        return self.username is None

    @property
    def public_name(self) -> str:
        """The name that strangers see. To show a person to anyone, ask `games.people`."""
        unfit = self.rude or self.hidden or has_web_address(self.name)
        return nickname(self.id) if unfit else self.name

    def get_session_auth_hash(self) -> str:
        """Not the password's: a guest who adds one stays signed in on their other devices.

        A new `session_stamp` signs every device out.
        """
        return self.session_stamp

    @classmethod
    def normalize_username(cls, username: Any) -> Any:
        return comparable(username) if isinstance(username, str) else username


class Token(models.Model):
    """A program's key to a player."""

    digest = models.CharField(primary_key=True, max_length=64)
    player = models.ForeignKey(Player, models.CASCADE, related_name="tokens")

    def __str__(self) -> str:
        return f"Token of {self.player_id}"

    @classmethod
    def issue(cls, player: Player, suffix: str = "") -> str:
        token = secrets.token_urlsafe(32) + suffix
        cls.objects.create(digest=digest(token), player=player)
        return token
