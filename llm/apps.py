from campaigns.apps import GameApp


class LlmConfig(GameApp):
    default = True
    name = "llm"
    declares = (
        "asking",
        "narrator",
        "second_tellings",
        "referee.errands",
        "referee.showing",
        "referee.rulings",
        "referee.hearing",
        "voice",
        "director",
        "author",
        "reports",
        "views",
    )
