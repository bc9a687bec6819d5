image:
  repository: ""
  tag: ""
web:
  corsOrigins: https://shop.example.com
  greeting: hello
config:
  WORKERS: "2"
auth:
  adminPassword: ""
extraEnvVars: []
resources: {}
migration:
  enabled: false
  corsOrigins: ""
cache:
  enabled: false
