import keyring
import pytest
from keyring.backend import KeyringBackend

from tests.menus.player import play  # noqa: F401
from tests.served import children, hub, router  # noqa: F401


class Pocket(KeyringBackend):
    """A keyring in memory. Its priority is set on the instance, so that keyring never picks it unasked."""

    priority = 0

    def __init__(self):
        self.priority, self.passwords = 1, {}

    def get_password(self, service, username):
        return self.passwords.get(username)

    def set_password(self, service, username, password):
        self.passwords[username] = password

    def delete_password(self, service, username):
        del self.passwords[username]


@pytest.fixture(autouse=True)
def pocket(monkeypatch):
    """No test touches the player's own keyring, or finds a key or a server in the environment."""
    pocket = Pocket()
    monkeypatch.setattr(keyring, "get_keyring", lambda: pocket)
    for name in ("OPENAI_API_KEY", "OPENAI_BASE_URL", "OPENROUTER_API_KEY", "OFFICETOWN_API_KEY"):
        monkeypatch.delenv(name, raising=False)
    return pocket
