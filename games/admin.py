from .apps import modules_named

list(modules_named("admin"))
