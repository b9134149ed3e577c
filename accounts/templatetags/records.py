"""Brings the record to pages of `games`, which cannot import `accounts`."""

from django import template
from django.template import RequestContext

from accounts.records import DailyRecord, Summary, daily_record_of, summary_of
from games.visitors import find_player

register = template.Library()


@register.simple_tag(takes_context=True)
def visitor_record(context: RequestContext) -> Summary:
    return summary_of(find_player(context.request))


@register.simple_tag(takes_context=True)
def visitor_dailies(context: RequestContext) -> DailyRecord:
    return daily_record_of(find_player(context.request))
