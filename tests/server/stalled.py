"""`almanac`, but with searches that end only when they are stopped."""

import sys

from almanac.cli import main
from almanac.server import jobs
from tests.server import jobs as stand_ins

COMMAND = (sys.executable, "-m", "tests.server.stalled")

if __name__ == "__main__":
    jobs.warm_up = stand_ins.process_id
    jobs.search = stand_ins.ponder
    main()
