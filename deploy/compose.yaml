# Two replicas that share Valkey and an API store, behind nginx at http://localhost:8080/mcp.
# Set MCP_OPENAPI_TOKEN, POSTERN_STATE_KEY and VALKEY_PASSWORD, each to the output of `openssl rand -hex 32`.
name: postern

x-replica: &replica
  build: ..
  # nginx.conf looks for the replicas on its own loopback.
  network_mode: service:nginx
  environment:
    POSTERN_HOST: 127.0.0.1
    MCP_OPENAPI_TOKEN: ${MCP_OPENAPI_TOKEN:?}
    POSTERN_STATE_URL: redis://:${VALKEY_PASSWORD:?}@valkey:6379
    POSTERN_STATE_KEY: ${POSTERN_STATE_KEY:?}
  volumes: [store:/app]
  depends_on: [valkey]
  restart: unless-stopped
  # Running calls finish before the process ends.
  stop_grace_period: 2m

services:
  first:
    <<: *replica
    command: [--transport, http, --port, "3001", --store, /app/apis.json]

  second:
    <<: *replica
    command: [--transport, http, --port, "3002", --store, /app/apis.json]

  valkey:
    image: valkey/valkey:9-alpine
    command: [valkey-server, --requirepass, "${VALKEY_PASSWORD:?}", --appendonly, "yes", --maxmemory, 768mb]
    volumes: [valkey:/data]
    restart: unless-stopped

  nginx:
    image: nginx:stable-alpine
    ports: ["127.0.0.1:8080:8080"]
    volumes: [./nginx.conf:/etc/nginx/conf.d/default.conf:ro]
    restart: unless-stopped

volumes:
  store:
  valkey:
