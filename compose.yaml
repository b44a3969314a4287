name: sordino

x-service: &service
  restart: unless-stopped
  security_opt: [no-new-privileges:true]
  logging:
    driver: local

x-sordino: &sordino
  <<: *service
  build:
    context: .
    args:
      EXTRAS: ${SORDINO_EXTRAS:-}
  init: true
  cap_drop: [ALL]
  stop_grace_period: 20s
  env_file:
    - {path: .env, required: false}
  environment:
    SORDINO_HOME: /data
    SORDINO_CACHE: /cache
    SORDINO_HOST: 0.0.0.0
    SORDINO_PORT: ${SORDINO_PORT:-8080}
    REDIS_URL: redis://redis:6379/0
    DATABASE_URL: postgresql://sordino@postgres:5432/sordino
    PGPASSWORD: ${POSTGRES_PASSWORD:-sordino}
    LLM_PROVIDER: ${LLM_PROVIDER:-}
    LLM_BASE_URL: ${LLM_BASE_URL:-}
    # The model server, unless those two name another.
    OLLAMA_HOST: http://ollama:11434
    LOG_FORMAT: ${LOG_FORMAT:-json}
    WORKER_HEALTH_FILE: /tmp/worker-alive
  volumes:
    # Shared, so that the keys generated on the first start reach every part.
    - keys:/data
    # With LLM_PROVIDER=embedded: 1.9 GB more here, and about 3 GB of memory in each worker.
    - cache:/cache
    - ./config:/config:ro
  networks: [default, store]

services:
  gateway:
    <<: *sordino
    command: gateway
    ports:
      - 127.0.0.1:${SORDINO_PORT:-8080}:${SORDINO_PORT:-8080}
    depends_on:
      postgres: {condition: service_healthy}
      redis: {condition: service_healthy}
    healthcheck:
      test:
        - CMD
        - python
        - -c
        - >-
          import http.client, os;
          gateway = http.client.HTTPConnection("127.0.0.1", int(os.environ["SORDINO_PORT"]));
          gateway.request("GET", "/healthz");
          assert gateway.getresponse().status == 200
      interval: 15s
      timeout: 5s
      start_period: 1m

  worker:
    <<: *sordino
    command: worker
    depends_on:
      postgres: {condition: service_healthy}
      redis: {condition: service_healthy}
      ollama: {condition: service_healthy}
    healthcheck:
      test: [CMD-SHELL, 'find "$$WORKER_HEALTH_FILE" -newermt "-20 seconds" | grep -q .']
      interval: 15s
      # On its first start it pulls the model.
      start_period: 1h

  redis:
    <<: *service
    image: redis:7-alpine
    # It holds only wake-ups, which the sweeper makes up for.
    command: [redis-server, --save, ""]
    networks: [store]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s

  postgres:
    <<: *service
    image: postgres:17-alpine
    # A gateway or worker opens up to 16.
    command: [postgres, -c, max_connections=300]
    environment:
      POSTGRES_USER: sordino
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-sordino}
    volumes:
      - postgres:/var/lib/postgresql/data
    networks: [store]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, sordino]
      interval: 5s
      retries: 12

  ollama:
    <<: *service
    image: ollama/ollama:0.24.0
    environment:
      OLLAMA_NO_CLOUD: "1"
    volumes:
      - ollama:/root/.ollama
    healthcheck:
      test: [CMD, ollama, list]
      interval: 10s
      retries: 12

  searxng:
    <<: *service
    image: searxng/searxng:latest
    profiles: [search]
    environment:
      SEARXNG_SECRET: ${SEARXNG_SECRET:-not-reachable-from-outside}
    configs:
      - {source: searxng, target: /etc/searxng/settings.yml}

configs:
  searxng:
    content: |
      use_default_settings: true
      search:
        formats: [html, json]
      server:
        limiter: false

networks:
  store:
    internal: true

volumes:
  cache:
  keys:
  ollama:
  postgres:
