from social.models.feelings import RegardChange, Relationship
from social.models.goods import Shop, Theft
from social.models.requests import Request

__all__ = ["RegardChange", "Relationship", "Request", "Shop", "Theft"]
