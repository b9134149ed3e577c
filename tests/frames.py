"""Room for Python's call frames, which makes tests that render pages about a fifth quicker.

Python keeps frames in blocks of 16 KB. It asks the system for a block whenever a call crosses into
the next one, and gives it back on return. Later releases of 3.13 and up keep a spare block:
https://github.com/python/cpython/issues/142183
"""


def with_room(function):
    return function()


# A block's size is a power of two. This frame needs just over 1 MB, and leaves as much again free.
with_room.__code__ = with_room.__code__.replace(co_stacksize=1 << 17)
