from django.contrib.admin import apps


class AdminConfig(apps.AdminConfig):
    default_site = "mastermind_site.admin_site.AdminSite"
