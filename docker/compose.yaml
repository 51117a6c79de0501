# docs/cluster.md says how to set the three passwords and how to submit.
name: foveal

x-foveal: &foveal
  build:
    context: ..
    dockerfile: docker/Dockerfile
  init: true
  restart: unless-stopped
  environment: &settings
    FOVEAL_BROKER_URL: redis://:${REDIS_PASSWORD:?set it in docker/.env}@redis:6379/0
    FOVEAL_DATABASE_URL: postgresql://foveal:${POSTGRES_PASSWORD:?set it in docker/.env}@postgres:5432/foveal
    FOVEAL_STORE_URL: /store
  volumes:
    - store:/store
    - kernels:/kernels
  depends_on:
    postgres:
      condition: service_healthy
    redis:
      condition: service_healthy

x-often: &often
  interval: 20s
  timeout: 10s
  retries: 3
  start_period: 30s

services:
  redis:
    image: redis:7-alpine
    restart: unless-stopped
    # The database holds all state, so Redis keeps nothing on disk.
    command: [redis-server, --port, "6379", --save, "", --requirepass, "${REDIS_PASSWORD:?set it in docker/.env}"]
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD:?set it in docker/.env}
    healthcheck:
      <<: *often
      test: [CMD-SHELL, redis-cli -p 6379 ping | grep -q PONG]
    ports: ["127.0.0.1:6379:6379"]

  postgres:
    image: postgres:15-alpine
    restart: unless-stopped
    shm_size: 256mb
    environment:
      POSTGRES_USER: foveal
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in docker/.env}
    healthcheck:
      <<: *often
      test: [CMD, pg_isready, --host, 127.0.0.1, --port, "5432", --username, foveal]
    volumes: [database:/var/lib/postgresql/data]
    ports: ["127.0.0.1:5432:5432"]

  orchestrator:
    <<: *foveal
    command: [orchestrator]
    healthcheck:
      <<: *often
      test: [CMD, foveal, health, orchestrator]

  worker:
    <<: *foveal
    command: [worker, --workers, "${PROCESSES_PER_WORKER:-2}"]
    healthcheck:
      <<: *often
      test: [CMD, foveal, health, worker]

  flower:
    <<: *foveal
    command: [flower, --address, 0.0.0.0, --port, "5555"]
    environment:
      <<: *settings
      FOVEAL_FLOWER_AUTH: foveal:${FLOWER_PASSWORD:?set it in docker/.env}
    volumes: []
    healthcheck:
      <<: *often
      test: [CMD, python, -c, "import urllib.request as u; u.urlopen('http://127.0.0.1:5555/healthcheck')"]
    ports: ["127.0.0.1:5555:5555"]

  web:
    <<: *foveal
    # Docker's own proxy publishes it on loopback. For a proxy with TLS in front, set WEB_URL.
    command:
      [web, --address, 0.0.0.0, --port, "8555", --behind-proxy, --url, "${WEB_URL:-http://127.0.0.1:8555}",
       --flower-url, "http://127.0.0.1:5555"]
    healthcheck:
      <<: *often
      test: [CMD, python, -c, "import urllib.request as u; u.urlopen('http://127.0.0.1:8555/login')"]
    ports: ["127.0.0.1:8555:8555"]

  # For `docker compose run`; `up` leaves it out.
  foveal:
    <<: *foveal
    profiles: [command]
    restart: "no"

volumes:
  database:
  store:
  kernels:
