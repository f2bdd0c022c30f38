"""Lines that are not part of an act's own exchange, each with its direction."""

# A bystander's word after an exchange, and what the person addressed says back.
CHIMES = {
    "joke": ("jokes about what they just said", "groans at the joke"),
    "mediate": ("urges both to calm down", "concedes that it went too far"),
    "verify": ("asks what the evidence is", "insists that it is so"),
    "stir": ("goads them on", "tells {you} to stay out of it"),
    "agree": ("agrees", "thanks {you} for that"),
}

# One person alone. All are thoughts except `coffee.thanks`, which is said aloud.
MUSINGS = {
    "coffee.thanks": "finds an iced americano and thanks whoever sent it",
    "coffee.guess": "decides that {other} must have sent the coffee",
    "coffee.jealous": "sees {you} credit {other} for a coffee, and is jealous",
    "think.idea": "has a thought out of nowhere: {story}",
    "think.party": "decides to hold {party}, {at}",
    "think.limit": "is about to snap",
    "think.mull": "dwells on the fact that {story}, {when}",
    "think.insight": "has come to a conclusion: {story}",
    "think.crush": "cannot stop noticing {other}",
    "think.secret": "is burdened by a secret: {story}",
    "think.noticed": "wonders what {you} and {other} were whispering about",
    "think.found_out": "puts two and two together: {story}",
    "think.no_show": "meant to go to {party}, and cannot face it",
    "think.idle": "lets the mind wander",
}

# Answers to the player's questions.
INTERVIEW = {
    "interview.self": "says how they are",
    "interview.colleague": "says what they think of {other}",
    "interview.plan": "says that they mean to talk to {other} today",
    "interview.no_plan": "has no plans beyond work",
    "interview.news": "passes on the news that {story}",
    "interview.no_news": "has heard nothing lately",
    "interview.memory": "recalls that {story}, {when}",
    "interview.unknown": "knows nothing about that",
}
