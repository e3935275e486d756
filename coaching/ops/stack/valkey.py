"""The private Valkey server. It keeps nothing on disk: all work is a row in PostgreSQL, which a sweep requeues."""

import redis

from coaching.core.config.home import home, write_private
from coaching.ops.stack.addresses import Addresses, redis_url
from coaching.ops.stack.binaries import program
from coaching.ops.stack.processes import Daemon

DAEMON = Daemon("valkey")


def start(addresses: Addresses) -> None:
    config = home() / "run" / "valkey.conf"
    write_private(config, f'bind 127.0.0.1\nport {addresses.valkey_port}\nrequirepass {addresses.password}\nsave ""\n')
    DAEMON.start([program("valkey-server"), str(config)], cwd=config.parent)
    DAEMON.wait_until(_answers, 30)


def _answers() -> bool:
    try:
        with redis.Redis.from_url(redis_url(), socket_timeout=2) as client:
            return bool(client.ping())
    except redis.RedisError:
        return False
