# Django has 1.296,5. Browsers write 1,296.5 for most of the Arabic world.
DECIMAL_SEPARATOR = "."
THOUSAND_SEPARATOR = ","
NUMBER_GROUPING = 3
