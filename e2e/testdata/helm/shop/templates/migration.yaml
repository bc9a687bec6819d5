{{- if .Values.migration.enabled }}
apiVersion: batch/v1
kind: Job
metadata:
  name: {{ .Release.Name }}-migrate
  annotations:
    helm.sh/hook: pre-install,pre-upgrade
spec:
  backoffLimit: 0
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: migrate
          image: {{ include "shop.image" . | quote }}
          command: [sh, -c, ': "${CORS_ORIGINS:?}"']
          env:
            - name: CORS_ORIGINS
              value: {{ .Values.migration.corsOrigins | quote }}
{{- end }}
