"""The ids that the rules, the saves and the text files share. Each is declared once, here."""
