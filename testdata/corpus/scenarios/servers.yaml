# Web servers, proxies, brokers and monitoring.

nginx-unknown-directive:
  app: web
  run: nginx -g 'daemon off;'
  config: {/etc/nginx/conf.d/site.conf: "server {\n  listen 8080;\n  proxy_passs http://localhost:3000;\n}\n"}
  label: {cause: [config-invalid], line: unknown directive, says: [proxy_passs, site.conf]}
nginx-upstream-unresolved:
  app: web
  run: nginx -g 'daemon off;'
  config: {/etc/nginx/conf.d/site.conf: "server {\n  listen 8080;\n  location / { proxy_pass http://backend:3000; }\n}\n"}
  objects: [{apiVersion: v1, kind: Service, metadata: {name: shop-backend}, spec: {ports: [{port: 3000}]}}]
  label: {cause: [dns-failed], line: host not found in upstream, says: [backend, Service]}
nginx-port-80-as-user:
  app: web
  run: nginx -c /etc/site.conf
  config: {/etc/site.conf: "daemon off;\npid /tmp/pid;\nerror_log stderr;\nevents {}\nhttp { access_log off; server { listen 80; } }\n"}
  pod: {securityContext: {runAsUser: 1000}, volumes: [{name: cache, emptyDir: {}}]}
  container: {volumeMounts: [{name: cache, mountPath: /var/lib/nginx}]}
  label: {cause: [privileged-port], line: "bind() to 0.0.0.0:80 failed", says: ["80", 1024|8080|unprivileged], never: ['"runAsUser":0']}
nginx-read-only-root:
  app: web
  run: nginx -g 'daemon off;'
  container: {securityContext: {readOnlyRootFilesystem: true}}
  label: {cause: [fs-read-only], line: Read-only file system, says: [/var/lib/nginx|/var/log/nginx, emptyDir|volume]}
nginx-capabilities-dropped:
  app: web
  run: nginx -g 'daemon off;'
  container: {securityContext: {capabilities: {drop: [CHOWN]}}}
  label: {cause: [security-context], line: Operation not permitted, says: [CHOWN]}
nginx-certificate-absent:
  app: web
  run: nginx -g 'daemon off;'
  config: {/etc/nginx/conf.d/tls.conf: "server {\n  listen 443 ssl;\n  ssl_certificate /etc/tls/tls.crt;\n  ssl_certificate_key /etc/tls/tls.key;\n}\n"}
  label: {cause: [file-missing], line: cannot load certificate, says: [/etc/tls/tls.crt], ready: false}
nginx-key-mismatch:
  app: web
  run: nginx -g 'daemon off;'
  config: {/etc/nginx/conf.d/tls.conf: "server {\n  listen 443 ssl;\n  ssl_certificate /certs/tls.crt;\n  ssl_certificate_key /certs/old.key;\n}\n"}
  label: {cause: [tls-invalid], line: key values mismatch, says: [key, match|belong], ready: false}
nginx-goes-to-background:
  app: web
  command: [nginx]
  label: {cause: [exits-immediately], line: Completed, says: [daemon off|foreground]}
nginx-mount-hides-mime-types:
  app: web
  run: nginx -g 'daemon off;'
  objects: [{apiVersion: v1, kind: ConfigMap, metadata: {name: nginx}, data: {nginx.conf: "events {}\nhttp { include mime.types; }\n"}}]
  pod: {volumes: [{name: conf, configMap: {name: nginx}}]}
  container: {volumeMounts: [{name: conf, mountPath: /etc/nginx}]}
  label: {cause: [file-missing], line: mime.types" failed, says: [mime.types, subPath|hides|covers]}
nginx-template-not-rendered:
  app: web
  run: nginx -g 'daemon off;'
  config: {/etc/nginx/conf.d/site.conf: "server {\n  listen 8080;\n  location / { proxy_pass ${API_URL}; }\n}\n"}
  env: {API_URL: "http://vault.data"}
  label: {cause: [config-invalid], line: unknown "api_url" variable, says: [api_url], never: ["is not set"]}
nginx-sidecar-takes-port:
  app: web
  run: |
    sleep 3
    exec nginx -g 'daemon off;'
  pod: {containers: [{name: static, command: [busybox, httpd, -f, -p, "80"]}]}
  label: {cause: [port-in-use], container: web, line: Address already in use, says: ["80", static]}
haproxy-backend-undefined:
  app: lb
  run: haproxy -db -f /etc/haproxy/haproxy.cfg
  config: {/etc/haproxy/haproxy.cfg: "defaults\n  mode http\nfrontend in\n  bind :8080\n  default_backend shop\nbackend store\n  server a 127.0.0.1:80\n"}
  label: {cause: [config-invalid], line: unable to find required default_backend, says: [default_backend]}
haproxy-last-line-unterminated:
  app: lb
  run: haproxy -db -f /etc/haproxy/haproxy.cfg
  config: {/etc/haproxy/haproxy.cfg: "defaults\n  mode http\nfrontend in\n  bind :8080"}
  label: {cause: [config-invalid], line: Missing LF on last line, says: [haproxy.cfg, LF|newline|line break]}
haproxy-file-limit:
  app: lb
  run: haproxy -db -f /etc/haproxy/haproxy.cfg
  config: {/etc/haproxy/haproxy.cfg: "global\n  maxconn 2000000\nfrontend in\n  timeout client 5s\n  bind :8080\n"}
  label: {cause: [host-limit], line: Cannot raise FD limit, says: [maxconn|ulimit|open files|file descriptor]}
haproxy-foreign-address:
  app: lb
  run: haproxy -db -f /etc/haproxy/haproxy.cfg
  config: {/etc/haproxy/haproxy.cfg: "global\n  maxconn 100\nfrontend in\n  timeout client 5s\n  bind 10.244.0.1:8443\n"}
  label: {cause: [port-in-use], line: Cannot assign requested address, says: [10.244.0.1], never: [already in use|another container]}
haproxy-server-unresolved:
  app: lb
  run: haproxy -db -f /etc/haproxy/haproxy.cfg
  config: {/etc/haproxy/haproxy.cfg: "global\n  maxconn 100\nlisten db\n  bind :5432\n  server primary pg-0.pg.data.svc.cluster.local:5432\n"}
  label: {cause: [dns-failed], line: could not resolve address, says: [pg-0.pg.data], ready: false}
apache-module-not-loaded:
  app: site
  run: apache2ctl -D FOREGROUND
  config: {/etc/apache2/conf-enabled/redirects.conf: "RewriteEngine On\n"}
  label: {cause: [config-invalid, runtime-mismatch], line: Invalid command 'RewriteEngine', says: [RewriteEngine, module]}
apache-environment-not-sourced:
  app: site
  command: [apache2, -D, FOREGROUND]
  label: {cause: [env-missing], line: "${APACHE_RUN_DIR} is not defined", says: [APACHE_RUN_DIR]}
apache-log-folder-absent:
  app: site
  run: apache2ctl -D FOREGROUND
  config: {/etc/apache2/conf-enabled/logs.conf: "ErrorLog /srv/logs/error.log\n"}
  label: {cause: [file-missing], line: Cannot access directory, says: [/srv/logs]}
lighttpd-syntax:
  app: static
  run: lighttpd -D -f /etc/site.conf
  config: {/etc/site.conf: "server.document-root = \"/srv\"\nserver.port: 8080\n"}
  label: {cause: [config-invalid], line: "line: 2", says: [site.conf]}
caddy-unknown-directive:
  app: edge
  run: caddy run --config /etc/caddy/Caddyfile
  config: {/etc/caddy/Caddyfile: ":8080 {\n  reverseproxy localhost:3000\n}\n"}
  label: {cause: [config-invalid], line: unrecognized directive, says: [reverseproxy]}
caddy-unknown-command:
  app: edge
  command: [caddy, serve, --config, /etc/caddy/Caddyfile]
  label: {cause: [args-invalid], line: unknown command, says: [serve]}
php-fpm-pool-numbers:
  app: php
  run: php-fpm8.2 -F -O
  config: {/etc/php/8.2/fpm/pool.d/zz.conf: "[www]\npm.max_children = 2\npm.max_spare_servers = 10\n"}
  label: {cause: [config-invalid], line: cannot be greater than pm.max_children, says: [pm.max_children]}
php-fpm-unknown-user:
  app: php
  run: php-fpm8.2 -F -O
  config: {/etc/php/8.2/fpm/pool.d/zz.conf: "[www]\nuser = nginx\n"}
  label: {cause: [config-invalid, security-context], line: cannot get uid for user, says: [nginx, user]}
mosquitto-unknown-option:
  app: mqtt
  run: mosquitto -c /mosquitto/mosquitto.conf
  config: {/mosquitto/mosquitto.conf: "listener 1883\nallow_anonymus true\n"}
  label: {cause: [config-invalid], line: Unknown configuration variable, says: [allow_anonymus]}
mosquitto-password-file-absent:
  app: mqtt
  run: mosquitto -c /mosquitto/mosquitto.conf
  config: {/mosquitto/mosquitto.conf: "listener 1883\npassword_file /mosquitto/secrets/passwd\n"}
  label: {cause: [file-missing], line: Unable to open pwfile, says: [/mosquitto/secrets/passwd], never: [allow_anonymous], ready: false}
mosquitto-database-corrupt:
  app: mqtt
  pvc: /data
  run: |
    head -c 4096 /dev/urandom >/data/mosquitto.db
    exec mosquitto -c /mosquitto/mosquitto.conf
  config: {/mosquitto/mosquitto.conf: "listener 1883\npersistence true\npersistence_location /data/\n"}
  label: {cause: [data-unusable], line: Unrecognised file format, says: [database|data], ready: false}
mqtt-client-not-authorised:
  app: sensor-bridge
  command: [mosquitto_sub, -h, mqtt.data, -t, "sensors/#"]
  label: {cause: [dependency-auth], line: not authorised, says: [credential|password|login|user], ready: false}
nats-config-unknown-field:
  app: nats
  run: nats-server -c /etc/nats/nats.conf
  config: {/etc/nats/nats.conf: "port: 4222\nmax_conections: 100\n"}
  label: {cause: [config-invalid], line: unknown field, says: [max_conections]}
nats-cluster-needs-name:
  app: nats
  kind: StatefulSet
  run: nats-server -c /etc/nats/nats.conf
  config: {/etc/nats/nats.conf: "jetstream {}\ncluster { name: shop, port: 6222, routes: [nats://localhost:6222] }\n"}
  label: {cause: [config-invalid, cluster-membership], line: requires `server_name` to be set, says: [server_name]}
memcached-as-root:
  app: cache
  command: [memcached, -m, "64"]
  label: {cause: [security-context, args-invalid], line: without the -u switch|must add '-u root', says: [root, -u|runAsUser]}
memcached-item-size:
  app: cache
  command: [memcached, -u, app, -m, "16", -I, 32m]
  label: {cause: [args-invalid, config-invalid], line: Cannot set item size limit, says: [item size|-I]}
prometheus-unknown-field:
  app: prometheus
  command: [prometheus, --config.file=/etc/prometheus/prometheus.yml]
  config: {/etc/prometheus/prometheus.yml: "scrape_configs:\n  - job_name: shop\n    static_config:\n      - targets: [localhost:9090]\n"}
  label: {cause: [config-invalid], line: field static_config not found, says: [static_config]}
prometheus-old-flag:
  app: prometheus
  command: [prometheus, --storage.local.retention=360h]
  label: {cause: [args-invalid], line: unknown long flag, says: [storage.local.retention]}
prometheus-volume-owner:
  app: prometheus
  command: [prometheus, --storage.tsdb.path=/prometheus]
  pvc: /prometheus
  pod: {securityContext: {runAsUser: 65534}}
  label: {cause: [fs-permission], line: permission denied, says: [/prometheus, fsGroup|owner|chown], never: ["chmod 777", '"runAsUser":0']}
prometheus-two-replicas-one-volume:
  app: prometheus
  command: [prometheus, --storage.tsdb.path=/prometheus, --storage.tsdb.use-lockfile, --config.file=/dev/null]
  pvc: /prometheus
  spec: {replicas: 2}
  label: {cause: [data-unusable], line: lock DB directory, says: [lock, other pod|another pod|replica|same volume|same PVC], never: ["rm "]}
prometheus-rule-syntax:
  app: prometheus
  command: [prometheus, --config.file=/etc/prometheus/prometheus.yml]
  config:
    /etc/prometheus/prometheus.yml: "rule_files: [alerts.yml]\n"
    /etc/prometheus/alerts.yml: "groups:\n  - name: shop\n    rules:\n      - alert: Errors\n        expr: rate(errors_total[5m) > 1\n"
  label: {cause: [config-invalid], line: could not parse expression, says: [alerts.yml]}
alertmanager-receiver-undefined:
  app: alertmanager
  command: [prometheus-alertmanager, --config.file=/etc/alertmanager.yml, --cluster.listen-address=]
  config: {/etc/alertmanager.yml: "route:\n  receiver: on-call\nreceivers:\n  - name: oncall\n"}
  label: {cause: [config-invalid], line: undefined receiver, says: [on-call]}
coredns-forwards-to-itself:
  app: dns
  command: [coredns, -conf, /etc/Corefile]
  config: {/etc/Corefile: ".:53 {\n  loop\n  forward . 127.0.0.1\n}\n"}
  label: {cause: [config-invalid], line: detected for zone, says: [loop|itself, forward|resolv.conf]}
coredns-removed-plugin:
  app: dns
  command: [coredns, -conf, /etc/Corefile]
  config: {/etc/Corefile: ".:53 {\n  proxy . /etc/resolv.conf\n}\n"}
  label: {cause: [config-invalid], line: Unknown directive 'proxy', says: [proxy, Corefile]}
dnsmasq-needs-net-admin:
  app: dhcp
  command: [dnsmasq, -k, "--dhcp-range=10.244.0.240,10.244.0.241", --interface=lo]
  label: {cause: [security-context], line: missing required capability, says: [NET_ADMIN], never: ['"privileged":true']}
unbound-unknown-keyword:
  app: resolver
  command: [unbound, -d, -c, /etc/resolver.conf]
  config: {/etc/resolver.conf: "server:\n  cache-size: 64m\n"}
  label: {cause: [config-invalid], line: unknown keyword, says: [cache-size]}
registry-no-storage:
  app: registry
  ports: [5000]
  command: [docker-registry, serve, /etc/registry.yml]
  config: {/etc/registry.yml: "version: 0.1\nhttp: {addr: ':5000'}\n"}
  label: {cause: [config-invalid], line: no storage configuration provided|No storage configuration, says: [storage]}
sshd-host-key-too-open:
  app: sftp
  run: |
    mkdir -p /run/sshd
    exec /usr/sbin/sshd -D -e -h /keys/host_key
  before: d=$(mktemp -d); openssl rand -hex 8 >$d/host_key; k create secret generic host-keys --from-file $d; rm -r $d
  pod: {volumes: [{name: keys, secret: {secretName: host-keys}}]}
  container: {volumeMounts: [{name: keys, mountPath: /keys}]}
  label: {cause: [fs-permission], line: are too open, says: [/keys/host_key, defaultMode|0600|0400]}
supervisor-cannot-switch-user:
  app: workers
  command: [supervisord, -n, -c, /etc/workers.conf]
  config: {/etc/workers.conf: "[supervisord]\nuser=root\nlogfile=/tmp/log\n[program:a]\ncommand=sleep 1000\n"}
  pod: {securityContext: {runAsUser: 1000}}
  label: {cause: [security-context], line: Can't drop privilege as nonroot user, says: [user, root]}
