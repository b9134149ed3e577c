#!/usr/bin/env python
"""Django's command line, on the same data as the `mastermind` command."""

import sys

from mastermind_site.cli import main

if __name__ == "__main__":
    main(["manage", *sys.argv[1:]])
