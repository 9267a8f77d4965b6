from django import template

from world.lore import markdown

register = template.Library()
register.filter("markdown", markdown.html)
