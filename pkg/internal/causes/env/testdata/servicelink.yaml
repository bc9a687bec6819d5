- name: a Service overwrites the port that the program reads
  objects: &redis [{kind: Service, metadata: {name: redis}, spec: {clusterIP: 10.96.0.7, ports: [{port: 6379, protocol: TCP}]}}]
  exit: 1
  log: &notNumber "ValueError: invalid literal for int() with base 10: 'tcp://10.96.0.7:6379'"
  want: [env-invalid high down]
  says: ['there is a Service named `redis`', '"enableServiceLinks":false', REDIS_PORT=6379]
- name: links that the pod uses stay on
  container: {args: ['--cache=$(REDIS_SERVICE_HOST)']}
  objects: *redis
  exit: 1
  log: *notNumber
  want: [env-invalid high down]
  says: [REDIS_PORT=6379]
  never: [enableServiceLinks]
- name: a link that is used as the address that it is
  objects: *redis
  exit: 1
  log: "RedisException: Connection refused [tcp://10.96.0.7:6379]"
  want: [dependency-unreachable high down]
  never: [spec/service-link]
- name: a manifest whose image has a port in the link's variable
  manifest: true
  objects: *redis
  set: {images: {"registry.example/shop:1": {config: {env: [REDIS_PORT=6379]}}}}
  want: [env-invalid medium]
  says: [ENV has REDIS_PORT=6379]
