# The bundle is the same for every processor, so it is built once, on the builder's own.
FROM --platform=$BUILDPLATFORM node:24-slim AS build
WORKDIR /src
COPY . .
RUN npm run setup

FROM node:24-slim
COPY --from=build /src/LICENSE /src/apps/mcp-cli/package.json /opt/postern/
COPY --from=build /src/apps/mcp-cli/dist /opt/postern/dist
RUN install -d -o node -g node /app
# By number, so that Kubernetes can tell that it is not root. It is the user `node`.
USER 1000:1000
WORKDIR /app
# Loopback cannot be reached from outside a container.
ENV POSTERN_HOST=0.0.0.0
EXPOSE 3000
ENTRYPOINT ["node", "/opt/postern/dist/postern.js"]
