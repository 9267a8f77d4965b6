from campaigns.models.chores import Chore
from campaigns.models.game import AuthoredRow, Clock, Decision, GameRow, Perception, Resolution
from campaigns.models.leases import Lease
from campaigns.models.limits import Limit
from campaigns.models.log import Entry, EventRecord, Image, Job, TurnRecord
from campaigns.models.motions import Motion
from campaigns.models.overlap import Overlap
from campaigns.models.table import Campaign, Invite, Seat, Token

__all__ = [
    "AuthoredRow",
    "Campaign",
    "Chore",
    "Clock",
    "Decision",
    "Entry",
    "EventRecord",
    "GameRow",
    "Image",
    "Invite",
    "Job",
    "Lease",
    "Limit",
    "Motion",
    "Overlap",
    "Perception",
    "Resolution",
    "Seat",
    "Token",
    "TurnRecord",
]
