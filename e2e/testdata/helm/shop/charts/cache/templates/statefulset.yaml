apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: cache
spec:
  selector:
    matchLabels: {app: cache}
  template:
    metadata:
      labels: {app: cache}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: cache
          image: {{ .Values.image }}
          command: [sh, -c, 'x=$(head -c 10000000 /dev/zero | tr "\0" x); exec sleep 1d']
          resources: {{- toYaml .Values.resources | nindent 12 }}
