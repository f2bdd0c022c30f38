from tests.menus.player import play  # noqa: F401
