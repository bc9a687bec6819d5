apiVersion: why-crash/v1
kind: Image
name: registry.example.com/db:1
origin: registry.example.com
digest: sha256:0123
platforms: [linux/amd64, linux/arm64]
family: {rule: image/db, title: Example DB, notes: [It creates its database at the first start.], sources: ["https://example.com/db"]}
needs:
- {text: needs DB_PASSWORD, anyOf: [[DB_PASSWORD]], rule: image/db}
- {text: needs DB_NAME, anyOf: [[DB_NAME]], location: {file: /start, line: 3}, message: DB_NAME is required}
- {text: needs DB_PEER when DB_ROLE is replica, anyOf: [[DB_PEER]], conditional: true, rule: image/db}
- {text: refuses root as DB_USER, rule: image/db}
- {text: refuses a hyphen in DB_NAME, rule: image/db}
secrets: [DB_PASSWORD]
config:
  entrypoint: [/start]
  command: [serve, --motd, good morning]
  user: db
  uid: 27
  ports: [80, 443]
  volumes: [/data]
  env: [MODE=fast]
  labels: {vendor: example}
notes: [{code: registry, text: One layer was too large to read.}]
