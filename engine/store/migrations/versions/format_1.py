"""The first format. A new save is laid out from `engine.store.tables`, so there is nothing to change."""

revision = "1"
down_revision = None


def upgrade() -> None:
    """Later formats start from here."""
