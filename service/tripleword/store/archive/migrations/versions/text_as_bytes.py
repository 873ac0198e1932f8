"""Users' text is kept as UTF-8 bytes in PostgreSQL, where a database's encoding may lack its letters."""

from alembic import op

revision = "2"
down_revision = "1"


def upgrade() -> None:
    if op.get_bind().dialect.name == "postgresql":
        for table, columns in {"tallies": ["name"], "listings": ["play", "lexicon"]}.items():
            changes = (f"ALTER {name} TYPE bytea USING convert_to({name}, 'UTF8')" for name in columns)
            op.execute(f"ALTER TABLE {table} {', '.join(changes)}")
