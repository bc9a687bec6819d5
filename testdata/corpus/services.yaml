# Working servers that the scenarios share, as NAME.data. They are not recorded.
postgres:
  app: postgres
  ports: [5432]
  container: {securityContext: {runAsUser: 1000}, readinessProbe: {exec: {command: [test, -e, /tmp/ready]}, periodSeconds: 20}}
  run: |
    export PGDATA=/tmp/pg PGHOST=/tmp
    initdb -N -U postgres
    printf 'host all reporting all reject\nhost all shop,readonly,batch all scram-sha-256\n' >>$PGDATA/pg_hba.conf
    pg_ctl start -o '-h * -k /tmp -F'
    psql -U postgres -c "create user shop password 'shop-pw'; create user readonly password 'readonly-pw'" \
      -c "create user batch password 'batch-pw' connection limit 0" -c 'create database shop owner shop'
    psql -U shop -c "create table customers (id int primary key, email text); insert into customers values (1, 'a'), (2, 'a')"
    touch /tmp/ready
    sleep infinity
mariadb:
  app: mariadb
  ports: [3306]
  container: {readinessProbe: {tcpSocket: {port: 3306}}}
  files: {init.sql: "create database shop;\ncreate user shop identified by 'shop-pw';\ngrant all on shop.* to shop;\n"}
  run: mariadbd --user=mysql --bind-address=0.0.0.0 --socket=/tmp/mysql.sock --pid-file=/tmp/pid --init-file=/app/init.sql
redis:
  app: redis
  ports: [6379]
  run: redis-server --requirepass redis-pw
mqtt:
  app: mqtt
  ports: [1883]
  files: {mosquitto.conf: "listener 1883\nallow_anonymous false\n"}
  run: mosquitto -c mosquitto.conf
vault:
  app: vault
  ports: [80, 443]
  run: nginx -c /app/nginx.conf
  files:
    nginx.conf: |
      daemon off;
      events {}
      http {
        server {
          listen 80;
          listen 443 ssl;
          ssl_certificate /certs/tls.crt;
          ssl_certificate_key /certs/tls.key;
          location /private { return 401; }
          location /busy { return 503; }
          location /buckets { return 404; }
          location /login { return 200 '<html>Sign in</html>'; }
          location / { return 200 '{}'; }
        }
      }
legacy:
  app: legacy
  ports: [443]
  run: openssl s_server -accept 443 -cert /certs/old.crt -key /certs/old.key -www
# It listens and never accepts, so connections time out.
ledger:
  app: ledger
  ports: [8080]
  run: python3 -c 'import socket, time; s = socket.create_server(("", 8080), backlog=0); c = socket.create_connection(("localhost", 8080)); time.sleep(1e6)'
# Its Service has ports on which nothing listens, so connections are refused.
offline:
  app: offline
  ports: [80, 2379, 3306, 5432, 6379]
  run: sleep infinity
# Registries on the node: 5001 wants a login, 5002 has an untrusted certificate, 5003 rate-limits and 5004 is failing.
registries:
  app: registries
  pod: {hostNetwork: true}
  run: nginx -c /app/nginx.conf
  files:
    nginx.conf: |
      daemon off;
      events {}
      http {
        server { listen 127.0.0.1:5001; auth_basic registry; auth_basic_user_file /dev/null; }
        server { listen 10.244.0.1:5002 ssl; ssl_certificate /certs/tls.crt; ssl_certificate_key /certs/tls.key; }
        server { listen 127.0.0.1:5003; return 429; }
        server { listen 127.0.0.1:5004; return 503; }
      }
