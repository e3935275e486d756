from contextlib import suppress
from typing import Any

import redis
from django.conf import settings
from django.core.management.base import CommandError, CommandParser
from filelock import Timeout
from rich.console import Console

from coaching.core import commands
from coaching.core.background.remote import release_connection
from coaching.core.errors import Unavailable
from coaching.ops import health
from coaching.ops.demo import course
from coaching.ops.stack import servers
from coaching.ops.stack.addresses import free_port
from coaching.ops.stack.supervisor import Supervisor
from coaching.programmes import certificate_fonts
from documents import encoders


class Command(commands.Command):
    help = "Run the whole service in the foreground, on loopback. Ctrl-C stops all of it."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument(
            "--demo", action="store_true", help="add a demo course and logins, and play a learner through it"
        )
        parser.add_argument(
            "--simulated", type=commands.positive, default=36, metavar="N", help="attempts in the demo's dashboard"
        )

    def handle(self, *args: Any, port: int, demo: bool, simulated: int, **options: Any) -> None:
        try:
            with servers.guard("up").acquire(blocking=False):
                self.serve(port, demo, simulated)
        except Timeout:
            raise CommandError(f"`plumbline up` is already running on {settings.HOME}.") from None

    def serve(self, port: int, demo: bool, simulated: int) -> None:
        supervisor = Supervisor(port)
        # Whatever an `up` that was killed has left running.
        supervisor.stop()
        if not port or not free_port(port):
            raise CommandError(f"Port {port} is in use or not allowed. Choose another with --port.")
        try:
            health.forget_heartbeat()
        except redis.RedisError as fault:
            raise CommandError(f"The server at REDIS_URL can't be used: {fault}") from fault
        with Console(stderr=True, soft_wrap=True, highlight=False).status("Preparing the models") as status:
            encoders.usual().prepare(status.console.print)
            # A failure has been logged. It holds up only some certificates' PDFs, so the service starts.
            with suppress(Unavailable):
                certificate_fonts.install(status.console.print)
        self.note("Starting the web server and the workers")
        with supervisor.running():
            if demo:
                course.show(supervisor.url, self.say, simulated)
            self.say("\nPlumbline is running. Ctrl-C stops it.")
            self.say(f"  Admin     {supervisor.url}/admin/")
            self.say(f"  Learners  {supervisor.url}/learn/")
            self.say(f"  API       {supervisor.url}/api/v1/docs/")
            self.say(f"  Data      {settings.HOME}")
            release_connection()
            supervisor.keep_running(self.note)

    def say(self, text: str) -> None:
        self.stdout.write(text)
        self.stdout.flush()
