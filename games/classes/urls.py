from django.urls import include, path
from django.views.generic import TemplateView

from .views import classes, pupils, signing_in, work

_OF_A_CLASS = [
    path("", classes.show, name="class"),
    path("settings/", classes.change, name="change_class"),
    path("delete/", classes.delete, name="delete_class"),
    path("together/", classes.together, name="class_together"),
    path("projector/", classes.project, name="class_projector"),
    path("daily/", classes.daily_table, name="class_daily"),
    path("results.xlsx", classes.workbook, name="class_workbook"),
    path("pupils/", pupils.show, name="class_pupils"),
    path("cards/", pupils.cards, name="class_cards"),
    path("misses/", pupils.misses, name="class_misses"),
    path("leave/", pupils.leave, name="leave_class"),
    path("work/", work.create, name="class_work"),
    path("work/<int:work_id>/", work.start, name="start_class_work"),
    path("work/<int:work_id>/delete/", work.delete, name="delete_class_work"),
]

urlpatterns = [
    path("join/", signing_in.join, name="join"),
    path("join/someone-else/", signing_in.make_way, name="make_way"),
    path("join/class/<token:token>/", signing_in.enroll_by_link, name="class_link"),
    path("classes/", classes.create, name="classes"),
    path(
        "classes/what-is-stored/",
        TemplateView.as_view(template_name="games/classes/stored.html"),
        name="class_data",
    ),
    path("classes/<token:token>/", include(_OF_A_CLASS)),
]
