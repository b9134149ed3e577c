"""Reads rows as people write them, or refuses them with the cause.

    paste = {title}, [header], row, {row}, {title}
    row   = [number], guess, marks

`lines` splits the text into lines and cells. `guesses` and `marks` list every way in which the
start and the end of a line can be read. `paste` takes the one notation that reads all the rows.
`headers` finds what the other lines say of the columns.
"""

from .paste import Paste, read_paste

__all__ = ["Paste", "read_paste"]
