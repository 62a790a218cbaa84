# Two replicas that share Valkey and an API store. Set `image` and `--public-host`, and first make the secret:
#
#   kubectl create secret generic postern --from-literal=token="$(openssl rand -hex 32)" \
#     --from-literal=state-key="$(openssl rand -hex 32)" --from-literal=valkey-password="$(openssl rand -hex 32)"
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: postern-store
spec:
  accessModes: [ReadWriteMany]
  resources:
    requests:
      storage: 1Gi
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: postern
spec:
  replicas: 2
  selector:
    matchLabels:
      app: postern
  template:
    metadata:
      labels:
        app: postern
    spec:
      automountServiceAccountToken: false
      # Otherwise the Service below adds POSTERN_* variables of its own.
      enableServiceLinks: false
      # Running calls finish before the process ends.
      terminationGracePeriodSeconds: 120
      securityContext:
        runAsNonRoot: true
        fsGroup: 1000
      containers:
        - name: postern
          image: registry.example.com/postern:0.1.0
          args: [--transport, http, --store, /data/apis.json, --public-host, mcp.example.com]
          env:
            - name: MCP_OPENAPI_TOKEN
              valueFrom:
                secretKeyRef:
                  name: postern
                  key: token
            - name: POSTERN_STATE_KEY
              valueFrom:
                secretKeyRef:
                  name: postern
                  key: state-key
            - name: VALKEY_PASSWORD
              valueFrom:
                secretKeyRef:
                  name: postern
                  key: valkey-password
            - name: POSTERN_STATE_URL
              value: redis://:$(VALKEY_PASSWORD)@postern-valkey:6379
          ports:
            - name: http
              containerPort: 3000
          readinessProbe:
            httpGet:
              path: /healthz
              port: http
          lifecycle:
            # Gives the Service time to stop sending calls here.
            preStop:
              exec:
                command: [sleep, "5"]
          resources:
            requests:
              cpu: 100m
              memory: 256Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop: [ALL]
          volumeMounts:
            - name: store
              mountPath: /data
      volumes:
        - name: store
          persistentVolumeClaim:
            claimName: postern-store
---
apiVersion: v1
kind: Service
metadata:
  name: postern
spec:
  selector:
    app: postern
  # A client stays on one replica while that lives: one older than MCP 2026-07-28 has its MCP session there.
  sessionAffinity: ClientIP
  ports:
    - port: 80
      targetPort: http
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: postern-valkey
spec:
  serviceName: postern-valkey
  selector:
    matchLabels:
      app: postern-valkey
  template:
    metadata:
      labels:
        app: postern-valkey
    spec:
      automountServiceAccountToken: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 999
        fsGroup: 999
      containers:
        - name: valkey
          image: valkey/valkey:9-alpine
          args: [valkey-server, --requirepass, $(VALKEY_PASSWORD), --appendonly, "yes", --maxmemory, 768mb]
          env:
            - name: VALKEY_PASSWORD
              valueFrom:
                secretKeyRef:
                  name: postern
                  key: valkey-password
          readinessProbe:
            tcpSocket:
              port: 6379
          resources:
            requests:
              cpu: 100m
              memory: 256Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop: [ALL]
          volumeMounts:
            - name: data
              mountPath: /data
  volumeClaimTemplates:
    - metadata:
        name: data
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests:
            storage: 4Gi
---
apiVersion: v1
kind: Service
metadata:
  name: postern-valkey
spec:
  selector:
    app: postern-valkey
  ports:
    - port: 6379
