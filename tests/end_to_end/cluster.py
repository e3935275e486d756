"""Two web processes and two workers. Each has a home of its own, and files go through S3."""

import logging
import subprocess
from contextlib import suppress

import boto3
import httpx
from moto.server import ThreadedMotoServer

from coaching.ops.stack import supervisor
from coaching.ops.stack.addresses import free_port
from tests.end_to_end.service import Service, eventually


class Cluster(Service):
    """`plumbline up` runs the first of each, with the servers. The second of each is started as on another machine."""

    def __init__(self, folder, llm):
        super().__init__(folder / "first")
        logging.getLogger("werkzeug").setLevel(logging.ERROR)
        self.s3, self.others, self.other_port = ThreadedMotoServer("127.0.0.1", 0, verbose=False), {}, free_port()
        self.s3.start()
        endpoint = f"http://127.0.0.1:{self.s3.get_host_and_port()[1]}"
        self.bucket = boto3.resource(
            "s3", "us-east-1", endpoint_url=endpoint, aws_access_key_id="test", aws_secret_access_key="test"
        ).Bucket("files")
        self.bucket.create()
        self.urls = [self.url, f"http://127.0.0.1:{self.other_port}"]
        self.env = {name: value for name, value in self.env.items() if not name.startswith("AWS_")} | {
            "PLUMBLINE_S3_BUCKET": "files",
            "AWS_ENDPOINT_URL": endpoint,
            "AWS_ACCESS_KEY_ID": "test",
            "AWS_SECRET_ACCESS_KEY": "test",
            "AWS_DEFAULT_REGION": "us-east-1",
            "AWS_EC2_METADATA_DISABLED": "true",
            "PLUMBLINE_SECRET_KEY": "shared by every process",
            # Nothing here is an explanation, and each of the many restarts would load it.
            "PLUMBLINE_SECOND_READER_MODEL": "",
            "PLUMBLINE_LLM_MODEL": "scripted",
            "OPENAI_BASE_URL": f"http://127.0.0.1:{llm.server_port}/v1",
            "PLUMBLINE_LLM_SECONDS": "15",
            "PLUMBLINE_LEASE_SECONDS": "6",
            "PLUMBLINE_TURNS_PER_MINUTE": "0",
            "PLUMBLINE_LOG_TURNS": "1",
        }

    def start_other(self, name):
        home = self.home.parent / f"second-{name}"
        home.mkdir(exist_ok=True)
        command = next(
            command for daemon, command in supervisor.commands(self.other_port).items() if daemon.name == name
        )
        with (home / "log").open("a") as log:
            env = self.env | self.servers | {"PLUMBLINE_HOME": str(home)}
            self.others[name] = subprocess.Popen(command, cwd=home, env=env, stdout=log, stderr=log)

    def wait_until_healthy(self):
        def is_healthy():
            with suppress(httpx.HTTPError):
                return all(httpx.get(f"{url}/healthz", trust_env=False).is_success for url in self.urls)

        eventually(is_healthy)

    def close(self):
        for process in self.others.values():
            process.kill()
            process.wait()
        self.stop()
        self.s3.stop()
