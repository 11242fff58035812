"""Where the double-click game starts."""

import multiprocessing
import sys

from mining_star.cli import main

if __name__ == "__main__":
    multiprocessing.freeze_support()  # the workers of `simulate` are copies of this program
    sys.exit(main())
