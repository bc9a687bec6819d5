apiVersion: v1
kind: ConfigMap
metadata:
  name: app
data:
  {{- range $name, $value := .Values.config }}
  {{ $name }}: {{ $value | quote }}
  {{- end }}
---
apiVersion: v1
kind: Secret
metadata:
  name: app
data:
  ADMIN_PASSWORD: {{ .Values.auth.adminPassword | b64enc | quote }}
