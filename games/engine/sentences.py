"""The game in plain words, the same in every interface."""

from .codes import Code, to_names
from .language import IN_ENGLISH, Language
from .marks import Feedback, Misfit, Turn


def describe_turn(number: int, turn: Turn, language: Language = IN_ENGLISH) -> str:
    return language.gettext("Guess %(number)s: %(colors)s. %(marks)s.") % {
        "number": number,
        "colors": to_names(turn.guess, language),
        "marks": describe_marks(turn.feedback, language),
    }


def describe_marks(marks: Feedback, language: Language) -> str:
    return language.separated(_counted(marks, language))


def describe_secret(secret: Code, language: Language = IN_ENGLISH) -> str:
    return language.gettext("The code was %(colors)s.") % {"colors": to_names(secret, language)}


def describe_misfit(misfit: Misfit, language: Language = IN_ENGLISH) -> str:
    number, would_earn, earned = misfit
    sentence = language.gettext(
        "If that were the code, row %(number)s would have earned %(would_earn)s. "
        "It earned %(earned)s."
    )
    return sentence % {
        "number": number,
        "would_earn": _earned(would_earn, language),
        "earned": _earned(earned, language),
    }


def _counted(marks: Feedback, language: Language) -> list[str]:
    black, white = marks
    return [
        # Translators: This counts marks.
        language.ngettext("%(count)s black", "%(count)s black", black) % {"count": black},
        language.ngettext("%(count)s white", "%(count)s white", white) % {"count": white},
    ]


def _earned(marks: Feedback, language: Language) -> str:
    given = [words for words, count in zip(_counted(marks, language), marks, strict=True) if count]
    # Translators: This stands for the marks in "It earned %(earned)s."
    return language.listed(given) if given else language.gettext("no marks")
