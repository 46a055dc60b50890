"""What a new password must be."""

from django.contrib.auth.password_validation import MinimumLengthValidator
from django.utils.translation import ngettext


class LongEnough(MinimumLengthValidator):
    """Django's rule in a sentence of our own, because its Dutch catalog lacks this one."""

    def get_error_message(self) -> str:
        return ngettext(
            "This password is too short. It must contain at least %(count)s character.",
            "This password is too short. It must contain at least %(count)s characters.",
            self.min_length,
        ) % {"count": self.min_length}
