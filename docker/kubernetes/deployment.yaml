apiVersion: apps/v1
kind: Deployment
metadata:
  name: puzzled
  labels: {app.kubernetes.io/name: puzzled}
spec:
  # The autoscaler sets the number of replicas.
  selector:
    matchLabels: {app.kubernetes.io/name: puzzled}
  strategy:
    rollingUpdate: {maxUnavailable: 0, maxSurge: 25%}
  template:
    metadata:
      labels: {app.kubernetes.io/name: puzzled}
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "8080"
    spec:
      # Or the Service would set PUZZLED_PORT to its own tcp:// address.
      enableServiceLinks: false
      automountServiceAccountToken: false
      # Above the drain delay and the grace together.
      terminationGracePeriodSeconds: 30
      securityContext:
        runAsNonRoot: true
        seccompProfile: {type: RuntimeDefault}
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {app.kubernetes.io/name: puzzled}
      containers:
        - name: puzzled
          image: puzzled
          ports:
            - {name: http, containerPort: 8080}
          env:
            - {name: PUZZLED_WARM, value: "true"}
            # Time for every proxy to hear that the pod is going.
            - {name: PUZZLED_DRAIN_DELAY_MS, value: "10000"}
            - {name: PUZZLED_SHUTDOWN_GRACE_MS, value: "10000"}
            # To ask for API keys: kubectl create secret generic puzzled --from-literal api-keys=...
            - name: PUZZLED_API_KEYS
              valueFrom:
                secretKeyRef: {name: puzzled, key: api-keys, optional: true}
          # The workers and the memory pool follow the limits.
          resources:
            requests: {cpu: "2", memory: 2Gi}
            limits: {cpu: "2", memory: 2Gi}
          startupProbe:
            httpGet: {path: /readyz, port: http}
            periodSeconds: 2
            failureThreshold: 90
          readinessProbe:
            httpGet: {path: /readyz, port: http}
            periodSeconds: 2
            timeoutSeconds: 2
          livenessProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 10
            timeoutSeconds: 5
            failureThreshold: 6
          securityContext:
            readOnlyRootFilesystem: true
            allowPrivilegeEscalation: false
            capabilities: {drop: [ALL]}
