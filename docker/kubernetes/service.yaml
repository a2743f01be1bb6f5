# TLS, rate limits and retries of a 503 belong to the Ingress or Gateway in front of this.
apiVersion: v1
kind: Service
metadata:
  name: puzzled
  labels: {app.kubernetes.io/name: puzzled}
spec:
  selector: {app.kubernetes.io/name: puzzled}
  ports:
    - {name: http, port: 80, targetPort: http}
