"""The local stack: private servers, and the processes that `plumbline up` keeps running."""


class StackError(Exception):
    """Something could not be started. The message says what, and where its log is."""
