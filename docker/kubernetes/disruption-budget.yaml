apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: puzzled
  labels: {app.kubernetes.io/name: puzzled}
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app.kubernetes.io/name: puzzled}
