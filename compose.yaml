name: sordino

x-sordino: &sordino
  build: .
  init: true
  restart: unless-stopped
  stop_grace_period: 20s
  env_file:
    - {path: .env, required: false}
  environment:
    SORDINO_HOME: /data
    SORDINO_CACHE: /cache
    SORDINO_HOST: 0.0.0.0
    REDIS_URL: redis://redis:6379/0
    DATABASE_URL: postgresql://sordino@postgres/sordino
    PGPASSWORD: ${POSTGRES_PASSWORD:-sordino}
    LLM_BASE_URL: ${LLM_BASE_URL:-http://ollama:11434}
  volumes:
    # Shared, so that the keys generated on the first start reach every part.
    - keys:/data
    - cache:/cache
    - ./config:/config:ro
  depends_on:
    postgres: {condition: service_healthy}
    redis: {condition: service_healthy}
    ollama: {condition: service_started}

services:
  gateway:
    <<: *sordino
    command: gateway
    ports:
      - 127.0.0.1:${SORDINO_PORT:-8080}:${SORDINO_PORT:-8080}

  worker:
    <<: *sordino
    command: worker

  redis:
    image: redis:7-alpine
    # It holds only wake-ups, which the sweeper makes up for.
    command: [redis-server, --save, ""]
    restart: unless-stopped
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s

  postgres:
    image: postgres:17-alpine
    restart: unless-stopped
    environment:
      POSTGRES_USER: sordino
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-sordino}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, sordino]
      interval: 5s
      retries: 12

  ollama:
    image: ollama/ollama:0.24.0
    restart: unless-stopped
    environment:
      OLLAMA_NO_CLOUD: "1"
    volumes:
      - ollama:/root/.ollama

volumes:
  cache:
  keys:
  ollama:
  postgres:
