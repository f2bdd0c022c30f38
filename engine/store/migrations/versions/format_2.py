"""The second format."""

revision = "2"
down_revision = "1"


def upgrade() -> None:
    """Every field that it adds has a default."""
