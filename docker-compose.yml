# The processes that `plumbline up` runs. docs/operators/installing.md says how to start them.
name: plumbline

x-app: &app
  build: .
  restart: unless-stopped
  env_file: .env
  environment:
    DATABASE_URL: postgres://plumbline:${POSTGRES_PASSWORD:?put a POSTGRES_PASSWORD in .env}@postgres/plumbline
    REDIS_URL: redis://valkey/0
  volumes:
    - data:/data
    - models:/models
  depends_on:
    migrate: {condition: service_completed_successfully}
    valkey: {condition: service_healthy}

services:
  postgres:
    image: pgvector/pgvector:pg17
    restart: unless-stopped
    command: postgres -c jit=off -c max_connections=200 -c log_min_error_statement=panic -c log_error_verbosity=terse
    environment:
      POSTGRES_USER: plumbline
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?put a POSTGRES_PASSWORD in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username plumbline
      interval: 2s
      retries: 30

  valkey:
    image: valkey/valkey:8
    restart: unless-stopped
    command: [valkey-server, --save, ""]
    healthcheck:
      test: valkey-cli ping
      interval: 2s
      retries: 30

  migrate:
    <<: *app
    command: plumbline migrate
    restart: "no"
    depends_on:
      postgres: {condition: service_healthy}

  web:
    <<: *app
    ports:
      - 127.0.0.1:8000:8000
    healthcheck:
      test: [CMD, python, -c, "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8000/healthz')"]
      interval: 10s
      start_period: 10m

  worker:
    <<: *app
    command: celery --app coaching.celery worker --pool threads --queues turns --concurrency 8

  ingest:
    <<: *app
    command: nice -n 19 celery --app coaching.celery worker --pool threads --queues ingest --concurrency 1
    cpu_shares: 64

  beat:
    <<: *app
    command: celery --app coaching.celery beat --scheduler celery.beat:Scheduler

volumes:
  data:
  models:
  postgres:
