from campaigns.apps import GameApp


class LlmConfig(GameApp):
    default = True
    name = "llm"
    declares = ("asking", "narrator", "referee", "voice", "director", "author", "views")
