from social.models.feelings import Emotion, Impression, Mood, RegardChange, Relationship
from social.models.goods import Shop, Theft
from social.models.promises import Promise
from social.models.requests import Request
from social.models.town import Faction, Reputation, ReputationChange, Schedule
from social.models.verbs import Overture, Party, PartyChange, Tension

__all__ = [
    "Emotion",
    "Faction",
    "Impression",
    "Mood",
    "Overture",
    "Party",
    "PartyChange",
    "Promise",
    "RegardChange",
    "Relationship",
    "Reputation",
    "ReputationChange",
    "Request",
    "Schedule",
    "Shop",
    "Tension",
    "Theft",
]
