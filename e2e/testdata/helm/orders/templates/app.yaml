apiVersion: v1
kind: ConfigMap
metadata: {name: shop}
data:
  GREETING: {{ .Values.greeting | quote }}
---
apiVersion: v1
kind: Service
metadata: {name: shop}
spec:
  selector: {app: shop}
  ports: [{port: 80, targetPort: {{ .Values.targetPort }}}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: shop}
spec:
  selector: {matchLabels: {app: shop}}
  template:
    metadata: {labels: {app: shop}}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: shop
          image: {{ .Values.image | quote }}
          ports: [{containerPort: 8080}]
          readinessProbe: {tcpSocket: {port: 8080}, periodSeconds: 1}
          envFrom: [{configMapRef: {name: shop}}]
          env:
            - {name: PRICES, value: {{ dict .Values.currency 5 | toJson | quote }}}
            {{- with .Values.token }}
            - {name: TOKEN, value: {{ quote . }}}
            {{- end }}
          command:
            - python3
            - -uc
            - |
              import http.server, json, os, traceback
              token, prices = os.environ["TOKEN"], json.loads(os.environ["PRICES"])
              class Shop(http.server.BaseHTTPRequestHandler):
                  def do_GET(self):
                      try:
                          status, body = 200, str(prices["EUR"])
                      except KeyError:
                          traceback.print_exc()
                          status, body = 500, "the order was not taken"
                      self.send_response(status)
                      self.end_headers()
                      self.wfile.write(body.encode())
              http.server.HTTPServer(("", 8080), Shop).serve_forever()
---
apiVersion: batch/v1
kind: Job
metadata:
  name: migrate
  annotations:
    helm.sh/hook: pre-install,pre-upgrade
    helm.sh/hook-delete-policy: before-hook-creation,hook-succeeded
spec:
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: migrate
          image: {{ .Values.image | quote }}
          command: [sh, -c, {{ quote .Values.migration }}]
