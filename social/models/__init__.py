from social.models.feelings import Emotion, Guard, Impression, Mood, RegardChange, Relationship
from social.models.goods import Shop, Theft
from social.models.requests import Request

__all__ = ["Emotion", "Guard", "Impression", "Mood", "RegardChange", "Relationship", "Request", "Shop", "Theft"]
