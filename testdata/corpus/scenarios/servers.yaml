# Web servers, proxies, brokers and monitoring.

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
  label: {cause: [dns-failed], line: could not resolve address, says: [pg-0.pg.data]}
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
