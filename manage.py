#!/usr/bin/env python
"""The same commands as `plumbline`."""

from coaching.cli import main

if __name__ == "__main__":
    main()
