import sys

from mining_star.cli import main

if __name__ == "__main__":
    sys.exit(main())
