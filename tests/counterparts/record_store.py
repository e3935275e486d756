"""Ralph, keeping its statements in a file. It runs in the counterparts' own Python, and takes a port."""

import sys

import uvicorn
from ralph.backends.data.base import BaseOperationType
from ralph.backends.lrs.fs import FSLRSBackend

# As it ships, this backend refuses to add to a file that exists.
FSLRSBackend.default_operation_type = BaseOperationType.APPEND
uvicorn.run("ralph.api:app", port=int(sys.argv[1]))
