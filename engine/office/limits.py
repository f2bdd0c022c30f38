"""How much an office file or a script may hold."""

from engine.sim.base.text import MAX_IDEA

LIMITS: dict[str, int] = {
    # Characters in one language. Most of these texts are paid for in every prompt.
    "id": 40,
    "name": 40,
    "project_name": 80,
    "company": 600,
    "ground_rules": 600,
    "description": 600,
    "task": 80,
    "topic": 60,
    "title": 30,
    "catchphrase": 80,
    "goal": 300,
    "persona": 800,
    "private": 800,
    "instructions": 600,
    "secret": 300,
    "idea": MAX_IDEA,
    "line": 300,
    # Entries.
    "min_people": 2,
    "people": 100,
    "topics": 10,
    "traits": 20,
    "catchphrases": 5,
    "tasks": 30,
    "next_projects": 30,
    "roles": 100,
    "bonds": 9900,
    "secrets": 200,
    "past": 500,
    "moves": 10_000,
    "incidents": 200,
    "terms": 50,
    "words": 300,
    "lines": 5000,
    "parts": 5,
    "scenes": 8,
    "scene_lines": 16,
    "clauses": 20,
    # Numbers.
    "min_age": 19,
    "max_age": 99,
    "deadline_days": 365,
    "days_ago": 365,
    "thread_days": 10,
    "day": 100_000,
    # Files.
    "file_bytes": 2_000_000,
    "nesting": 8,
    "mistakes": 30,  # reported at once
    # Staff lists and character cards.
    "list_rows": 1000,
    "list_columns": 100,
    "list_line": 4000,
    "loose_list": 20_000,  # characters, where there are no headings
    "workbook_bytes": 5_000_000,  # packed or unpacked
    "workbook_tags": 150_000,
    "sheets": 50,
    "card_bytes": 20_000_000,
    "card_chunks": 20_000,
}
