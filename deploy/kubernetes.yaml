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
  # A client stays on one replica, which holds its sessions, kept responses and runs.
  sessionAffinity: ClientIP
  ports:
    - port: 80
      targetPort: http
