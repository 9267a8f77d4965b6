from campaigns.apps import GameApp


class LlmConfig(GameApp):
    default = True
    name = "llm"
    declares = ("narrator", "views")
