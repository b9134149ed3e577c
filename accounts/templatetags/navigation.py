from django import template
from django.contrib.auth import REDIRECT_FIELD_NAME
from django.template import RequestContext

register = template.Library()


@register.simple_tag(takes_context=True)
def return_path(context: RequestContext) -> str:
    """Where to come back to after logging in. The log-in page checks that it is on this site."""
    request = context.request
    match = request.resolver_match
    if match and match.app_name == "accounts" and match.url_name in {"login", "signup"}:
        return request.POST.get(REDIRECT_FIELD_NAME) or request.GET.get(REDIRECT_FIELD_NAME, "")
    if match and (match.url_name or "").startswith("password_reset"):
        return ""
    # The address of a posted form has no page to come back to.
    return request.path if request.method == "GET" and request.path != "/" else ""


@register.inclusion_tag("partials/nav_link.html", takes_context=True)
def nav_link(
    context: RequestContext, view: str, label: str, **options: object
) -> dict[str, object]:
    """A link in the header. It may have an `id`, and a `flag` that counts waiting matches."""
    found = getattr(context.get("request"), "resolver_match", None)
    return {
        "view": view,
        "label": label,
        "is_current": view in {found and found.view_name, context.get("tab")},
        **options,
    }
