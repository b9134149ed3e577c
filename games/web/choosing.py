"""Pages on which rules are chosen. The lists of rules are fields of the page's one form."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.http import urlencode

from games.engine import InvalidRules, Rules
from games.web.fields import first_error
from games.web.forms import PRESETS_BY_SLUG, RulesForm, rule_fields
from games.web.responses import render_form


def fields_of(request: HttpRequest) -> Any:
    return request.POST if request.method == "POST" else request.GET


def is_submitted(request: HttpRequest, form: RulesForm) -> bool:
    """Whether to act on the form. Without JavaScript, a preset's button posts it too."""
    return request.method == "POST" and "preset" not in request.POST and form.is_valid()


def rules_context(form: RulesForm) -> dict[str, Any]:
    """What a choice of rules needs, whether or not the chosen ones can be played."""
    choices = form.choices()
    try:
        rules = Rules(**choices)
    except InvalidRules:  # Too few colors to ban repeats. The board is drawn all the same.
        rules = Rules(**choices | {"repeats": True})
    return {
        "rules": rules,
        "rules_form": RulesForm(initial=rule_fields(choices)),
        "rules_error": first_error(form) if form.errors else "",
        "presets": PRESETS_BY_SLUG,
    }


def show_form(request: HttpRequest, template: str, form: RulesForm, **context: Any) -> HttpResponse:
    """Show the page with all that was chosen on it, and the reason if it was refused."""
    fields = fields_of(request)
    if "preset" in request.POST:
        kept = {
            name: fields[name] for name in ("opponent", "level", "legs", "guided") if name in fields
        }
        return redirect(f"{request.path}?{urlencode(rule_fields(form.choices()) | kept)}")
    context = {"typed": request.POST.get("code", ""), **rules_context(RulesForm(fields)), **context}
    if request.method == "POST":
        context["error"] = first_error(form)
    return render_form(request, template, context)
