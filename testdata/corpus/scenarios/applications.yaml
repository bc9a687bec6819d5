# Small applications on real runtimes and libraries.

python-variable-unset:
  app: api
  files: {main.py: "import os\nDEBUG = os.environ.get('DEBUG')\nDATABASE = os.environ['DATABASE_URL']\n"}
  label: {cause: [env-missing], line: "KeyError: 'DATABASE_URL'", says: [DATABASE_URL], ready: false}
python-pydantic-settings:
  app: api
  files:
    main.py: |
      from pydantic import BaseSettings
      class Settings(BaseSettings):
          smtp_host: str
          jwt_issuer: str
      Settings()
  label: {cause: [env-missing], line: field required|validation errors for Settings, says: [smtp_host, jwt_issuer], ready: false}
python-service-link-overwrites-port:
  app: worker
  objects: [{apiVersion: v1, kind: Service, metadata: {name: redis}, spec: {ports: [{port: 6379}]}}]
  before: sleep 1
  files: {main.py: "import os\nport = int(os.getenv('REDIS_PORT', 6379))\n"}
  label: {cause: [env-invalid], line: invalid literal for int(), says: [REDIS_PORT, enableServiceLinks|Service]}
python-module-absent:
  app: api
  files: {main.py: "import flask\nimport stripe\n"}
  label: {cause: [runtime-mismatch], line: No module named 'stripe', says: [stripe, image|install], ready: false}
python-name-removed-from-library:
  app: api
  files: {main.py: "from collections import MutableMapping\n"}
  label: {cause: [runtime-mismatch], line: cannot import name, says: [MutableMapping, version], ready: false}
python-2-source:
  app: legacy
  files: {main.py: "print 'starting'\n"}
  label: {cause: [runtime-mismatch, app-crash], line: Missing parentheses, says: [main.py|Python 2], ready: false}
python-chained-exception:
  app: pricing
  files:
    main.py: |
      def margin(cost, units):
          return cost / units
      try:
          margin(10, 0)
      except ArithmeticError as error:
          raise RuntimeError("could not build the price table") from error
  label: {cause: [app-crash], line: division by zero, says: [ZeroDivisionError|division by zero, main.py], ready: false}
python-yaml-tab:
  app: worker
  files: {main.py: "import yaml\nyaml.safe_load(open('/etc/worker/settings.yaml'))\n"}
  config: {/etc/worker/settings.yaml: "queues:\n\t- mail\n"}
  label: {cause: [config-invalid], line: cannot start any token, says: [settings.yaml]}
python-config-mounted-elsewhere:
  app: worker
  files: {main.py: "import json\njson.load(open('/app/config/settings.json'))\n"}
  config: {/config/settings.json: "{}"}
  label: {cause: [file-missing], line: FileNotFoundError, says: [/app/config/settings.json, mount]}
python-config-is-a-folder:
  app: worker
  files: {main.py: "import tomllib\ntomllib.load(open('/etc/worker.toml', 'rb'))\n"}
  objects: [{apiVersion: v1, kind: ConfigMap, metadata: {name: worker}, data: {worker.toml: "threads = 2"}}]
  pod: {volumes: [{name: settings, configMap: {name: worker}}]}
  container: {volumeMounts: [{name: settings, mountPath: /etc/worker.toml}]}
  label: {cause: [file-missing, config-invalid], line: Is a directory, says: [/etc/worker.toml, subPath]}
python-no-temporary-folder:
  app: converter
  files: {main.py: "import tempfile\ntempfile.mkdtemp()\n"}
  container: {securityContext: {readOnlyRootFilesystem: true}}
  label: {cause: [fs-read-only], line: No usable temporary directory, says: [/tmp, emptyDir|volume]}
python-log-file-in-image:
  app: api
  files: {main.py: "import logging\nlogging.basicConfig(filename='api.log')\n"}
  pod: {securityContext: {runAsUser: 1000}}
  label: {cause: [fs-permission], line: Permission denied, says: [/app/api.log], never: ['"runAsUser":0', "chmod 777"]}
python-argparse-required:
  app: exporter
  files: {main.py: "import argparse\np = argparse.ArgumentParser()\np.add_argument('--bucket', required=True)\np.parse_args()\n"}
  command: [python3, main.py]
  label: {cause: [args-invalid], line: arguments are required, says: [--bucket]}
python-click-unexpanded-argument:
  app: worker
  files: {main.py: "import click\n@click.command()\n@click.option('--workers', type=int)\ndef main(workers): pass\nmain()\n"}
  command: [python3, main.py, --workers, $WORKERS]
  env: {WORKERS: "4"}
  label: {cause: [args-invalid], line: is not a valid integer, says: [$(WORKERS)]}
python-requests-private-ca:
  app: sync
  files: {main.py: "import requests\nrequests.get('https://vault.data/v1/config')\n"}
  label: {cause: [tls-invalid], line: CERTIFICATE_VERIFY_FAILED, says: [vault.data, CA |authority|issuer], never: [verify=False], ready: false}
python-requests-timeout:
  app: sync
  files: {main.py: "import requests\nrequests.get('http://ledger.data:8080/rates', timeout=2)\n"}
  label: {cause: [dependency-unreachable], line: timed out, says: [ledger.data], ready: false}
python-requests-unauthorised:
  app: sync
  files: {main.py: "import requests\nrequests.get('http://vault.data/private/keys').raise_for_status()\n"}
  label: {cause: [dependency-auth], line: 401 Client Error, says: [vault.data], ready: false}
python-url-without-scheme:
  app: sync
  env: {CATALOGUE_URL: vault.data/items}
  files: {main.py: "import os, requests\nrequests.get(os.environ['CATALOGUE_URL'])\n"}
  label: {cause: [env-invalid], line: No scheme supplied, says: [CATALOGUE_URL, scheme|http]}
python-redis-on-localhost:
  app: worker
  files: {main.py: "import redis\nredis.Redis().ping()\n"}
  objects: [{apiVersion: v1, kind: Service, metadata: {name: redis}, spec: {ports: [{port: 6379}]}}]
  label: {cause: [dependency-unreachable], line: "connecting to localhost:6379", says: [localhost, Service|pod itself|own pod]}
python-redis-needs-password:
  app: worker
  files: {main.py: "import redis\nredis.Redis('redis.data').get('jobs')\n"}
  label: {cause: [dependency-auth], line: Authentication required, says: [password|credential], ready: false}
python-sqlalchemy-dialect:
  app: api
  env: {DATABASE_URL: "postgres://shop@postgres.data/shop"}
  files: {main.py: "import os, sqlalchemy\nsqlalchemy.create_engine(os.environ['DATABASE_URL'])\n"}
  label: {cause: [env-invalid, config-invalid], line: Can't load plugin, says: [postgresql]}
python-database-absent:
  app: api
  secret: {PGPASSWORD: shop-pw}
  files: {main.py: "import psycopg2\npsycopg2.connect(host='postgres.data', user='shop', dbname='shop_production')\n"}
  label: {cause: [dependency-state], line: does not exist, says: [shop_production], ready: false}
python-schema-not-granted:
  app: api
  secret: {PGPASSWORD: readonly-pw}
  files: {main.py: "import psycopg2\npsycopg2.connect(host='postgres.data', user='readonly', dbname='shop').cursor().execute('create table jobs (id int)')\n"}
  label: {cause: [dependency-auth, dependency-state], line: permission denied for schema public, says: [public, grant|privilege|right], never: [fsGroup], ready: false}
python-mysql-password-newline:
  app: api
  secret: {DB_PASSWORD: "shop-pw\n"}
  files: {main.py: "import os, pymysql\npymysql.connect(host='mariadb.data', user='shop', password=os.environ['DB_PASSWORD'])\n"}
  label: {cause: [dependency-auth, env-invalid], line: Access denied for user, says: [shop, password]}
python-service-has-no-pods:
  app: web
  objects: [{apiVersion: v1, kind: Service, metadata: {name: inventory}, spec: {selector: {app: inventory}, ports: [{port: 8080}]}}]
  files: {main.py: "import urllib.request\nprint('fetching stock from http://inventory:8080')\nurllib.request.urlopen('http://inventory:8080/stock', timeout=5)\n"}
  label: {cause: [dependency-unreachable], line: Connection refused, says: [inventory, endpoint|no pod|no ready], ready: false}
python-segfault:
  app: ocr
  files: {main.py: "import ctypes\nprint('loading native model')\nctypes.string_at(0)\n"}
  label: {cause: [app-crash], line: "139|SIGSEGV", says: [SIGSEGV|segmentation], never: [memory limit], ready: false}
python-too-many-files:
  app: crawler
  run: |
    ulimit -n 64
    exec python3 main.py
  files: {main.py: "import socket\npool = [socket.socket() for _ in range(200)]\n"}
  label: {cause: [host-limit], line: Too many open files, says: [open files|file descriptor|nofile]}
python-raw-socket:
  app: pinger
  files: {main.py: "import socket\ns = socket.socket(socket.AF_INET, socket.SOCK_RAW, socket.IPPROTO_ICMP)\n"}
  container: {securityContext: {capabilities: {drop: [ALL]}}}
  label: {cause: [security-context], line: Operation not permitted, says: [NET_RAW|capabilit], never: ['"privileged":true']}
python-script-ends:
  app: api
  files: {main.py: "import flask\napp = flask.Flask(__name__)\nprint('application configured')\n"}
  label: {cause: [exits-immediately], line: Completed|application configured, says: [code 0|exit 0|successfully]}
python-kubernetes-forbidden:
  app: janitor
  files: {main.py: "from kubernetes import client, config\nconfig.load_incluster_config()\nclient.BatchV1Api().list_job_for_all_namespaces()\n"}
  label: {cause: [rbac-denied], line: cannot list resource, says: [list, jobs, ClusterRole|cluster scope|cluster-wide], never: [cluster-admin]}
python-kubernetes-token-not-mounted:
  app: janitor
  files: {main.py: "from kubernetes import config\nconfig.load_incluster_config()\n"}
  pod: {automountServiceAccountToken: false}
  label: {cause: [file-missing, rbac-denied, dependency-auth], line: Service token file does not exist, says: [automountServiceAccountToken]}
django-secret-key-empty:
  app: site
  files:
    main.py: |
      import os
      from django.conf import settings
      from django.core import signing
      settings.configure(SECRET_KEY=os.getenv('SECRET_KEY', ''))
      signing.dumps('warm-up')
  env: {SECRET_KEY: ""}
  label: {cause: [env-missing], line: SECRET_KEY setting must not be empty, says: [SECRET_KEY], ready: false}
django-not-migrated:
  app: site
  secret: {PGPASSWORD: shop-pw}
  files:
    main.py: |
      import django
      from django.conf import settings
      settings.configure(INSTALLED_APPS=['django.contrib.contenttypes', 'django.contrib.auth'], DATABASES={
          'default': {'ENGINE': 'django.db.backends.postgresql', 'HOST': 'postgres.data', 'USER': 'shop', 'NAME': 'shop'}})
      django.setup()
      from django.contrib.auth.models import User
      User.objects.count()
  label: {cause: [dependency-state], line: relation "auth_user" does not exist, says: [auth_user, migrat], ready: false}
gunicorn-wrong-attribute:
  app: api
  files: {wsgi.py: "import flask\napplication = flask.Flask(__name__)\n"}
  command: [gunicorn, -b, ":8000", "wsgi:app"]
  label: {cause: [args-invalid, config-invalid, runtime-mismatch], line: Failed to find attribute, says: [wsgi, "`app`|'app'|wsgi:app"]}
gunicorn-worker-fails-to-boot:
  app: api
  files: {wsgi.py: "import os\nORIGINS = os.getenv('ALLOWED_ORIGINS').split(',')\n"}
  command: [gunicorn, -b, ":8000", wsgi]
  label: {cause: [env-missing], line: "'NoneType' object has no attribute 'split'", says: [ALLOWED_ORIGINS], ready: false}
uvicorn-module-path:
  app: api
  files: {src/service.py: "app = None\n"}
  command: [python3, -m, uvicorn, "service:app"]
  label: {cause: [args-invalid, runtime-mismatch, file-missing], line: Could not import module, says: ["`service"]}

node-module-absent:
  app: web
  files: {main.js: "require('express')\nrequire('dotenv').config()\n"}
  label: {cause: [runtime-mismatch], line: Cannot find module 'dotenv', says: [dotenv, install|image], ready: false}
node-build-output-absent:
  app: web
  command: [node, dist/server.js]
  label: {cause: [file-missing, command-not-found, runtime-mismatch], line: Cannot find module '/app/dist/server.js', says: [dist/server.js], never: [npm install], ready: false}
node-import-in-commonjs:
  app: web
  files: {main.js: "import http from 'node:http'\n"}
  label: {cause: [runtime-mismatch, app-crash], line: Cannot use import statement outside a module, says: [module], ready: false}
node-too-old:
  app: web
  files: {main.js: "const { DatabaseSync } = require('node:sqlite')\n"}
  label: {cause: [runtime-mismatch], line: No such built-in module, says: ["node:sqlite", version|newer], ready: false}
node-variable-undefined:
  app: web
  files: {main.js: "const hosts = process.env.KAFKA_BROKERS.split(',')\n"}
  label: {cause: [env-missing], line: Cannot read properties of undefined, says: [KAFKA_BROKERS], ready: false}
node-invalid-url:
  app: web
  env: {PUBLIC_URL: "shop.example.com"}
  files: {main.js: "const base = new URL(process.env.PUBLIC_URL)\n"}
  label: {cause: [env-invalid], line: Invalid URL, says: [PUBLIC_URL]}
node-heap-limit:
  app: report
  env: {NODE_OPTIONS: --max-old-space-size=24}
  files: {main.js: "const rows = []\nfor (;;) rows.push(new Array(10000).fill(rows.length))\n"}
  container: {resources: {limits: {memory: 512Mi}}}
  label: {cause: [heap-exhausted], line: JavaScript heap out of memory, says: [max-old-space-size]}
node-option-not-allowed:
  app: web
  env: {NODE_OPTIONS: --max-old-space=512}
  files: {main.js: "console.log('up')\n"}
  label: {cause: [env-invalid], line: is not allowed in NODE_OPTIONS, says: [NODE_OPTIONS]}
node-listens-twice:
  app: web
  env: {PORT: "3000", METRICS_PORT: "3000"}
  files: {main.js: "const express = require('express')\nexpress().listen(process.env.PORT)\nexpress().listen(process.env.METRICS_PORT)\n"}
  label: {cause: [port-in-use], line: EADDRINUSE, says: ["3000"]}
node-port-443-as-user:
  app: web
  env: {PORT: "443"}
  files: {main.js: "require('http').createServer().listen(process.env.PORT)\n"}
  pod: {securityContext: {runAsUser: 1000}}
  label: {cause: [privileged-port], line: listen EACCES, says: ["443", 1024|8443|unprivileged]}
node-service-in-other-namespace:
  app: api
  env: {PGHOST: postgres}
  files: {main.js: "new (require('pg').Client)().connect()\n"}
  label: {cause: [dns-failed], line: getaddrinfo, says: [postgres, namespace], ready: false}
node-postgres-column-absent:
  app: api
  env: {PGHOST: postgres.data, PGUSER: shop}
  secret: {PGPASSWORD: shop-pw}
  files: {main.js: "new (require('pg').Pool)().query('select loyalty_tier from customers')\n"}
  label: {cause: [dependency-state], line: column "loyalty_tier" does not exist, says: [loyalty_tier, migrat], ready: false}
node-certificate-expired:
  app: sync
  env: {NODE_EXTRA_CA_CERTS: /certs/ca.crt}
  files: {main.js: "require('https').get('https://legacy.data/')\n"}
  label: {cause: [tls-invalid], line: certificate has expired, says: [expired], never: [NODE_TLS_REJECT_UNAUTHORIZED], ready: false}
node-json-trailing-comma:
  app: web
  files: {main.js: "require('/etc/web/features.json')\n"}
  config: {/etc/web/features.json: "{\"search\": true,}\n"}
  label: {cause: [config-invalid], line: in JSON at position, says: [features.json]}
node-unhandled-rejection:
  app: checkout
  files:
    main.js: |
      const cart = { items: [] }
      async function warm() { return cart.total() }
      console.log(JSON.stringify({ level: 'info', msg: 'server ready', port: 3000 }))
      setTimeout(warm, 1000)
  label: {cause: [app-crash], line: cart.total is not a function, says: [cart.total, main.js], ready: false}
node-commander-unknown-option:
  app: worker
  files: {main.js: "require('commander').program.option('--concurrency <n>').parse()\n"}
  command: [node, main.js, --concurency, "4"]
  label: {cause: [args-invalid], line: unknown option, says: [--concurency, --concurrency]}
node-home-not-writable:
  app: builder
  files: {main.js: "require('fs').mkdirSync(require('os').homedir() + '/.cache/assets', { recursive: true })\n"}
  pod: {securityContext: {runAsUser: 1000710000}}
  label: {cause: [fs-permission], line: EACCES, says: [/.cache, HOME|emptyDir|volume]}

java-heap-space:
  app: orders
  env: {JAVA_TOOL_OPTIONS: -Xmx48m}
  files:
    Main.java: class Main { public static void main(String[] a) { var all = new java.util.ArrayList<byte[]>(); for (;;) all.add(new byte[1 << 20]); } }
  label: {cause: [heap-exhausted], line: Java heap space, says: [Xmx]}
java-metaspace:
  app: orders
  env: {JAVA_TOOL_OPTIONS: "-XX:MaxMetaspaceSize=2m"}
  files: {Main.java: "class Main { public static void main(String[] a) {} }"}
  label: {cause: [heap-exhausted], line: Metaspace, says: [MaxMetaspaceSize], never: [-Xmx]}
java-removed-collector:
  app: orders
  env: {JAVA_TOOL_OPTIONS: "-XX:+UseConcMarkSweepGC"}
  files: {Main.java: "class Main { public static void main(String[] a) {} }"}
  label: {cause: [env-invalid, args-invalid, runtime-mismatch], line: Unrecognized VM option, says: [UseConcMarkSweepGC]}
java-initial-heap-above-maximum:
  app: orders
  files: {Main.java: "class Main { public static void main(String[] a) {} }"}
  command: [java, -Xms1g, -Xmx256m, Main.java]
  label: {cause: [args-invalid, heap-exhausted], line: Initial heap size set to a larger value, says: [Xms]}
java-jar-absent:
  app: orders
  command: [java, -jar, target/orders-1.4.jar]
  label: {cause: [file-missing, command-not-found], line: Unable to access jarfile, says: [orders-1.4.jar], ready: false}
java-class-too-new:
  app: orders
  files: {Main.java: "class Main { public static void main(String[] a) {} }"}
  run: |
    javac Main.java
    printf '\101' | dd of=Main.class bs=1 seek=7 conv=notrunc status=none
    exec java Main
  label: {cause: [runtime-mismatch], line: class file version 65, says: ["21", "17"], ready: false}
java-class-absent:
  app: orders
  env: {CLASSPATH: /usr/share/java/HikariCP.jar}
  files: {Main.java: "class Main { public static void main(String[] a) { new com.zaxxer.hikari.HikariConfig(); } }"}
  label: {cause: [runtime-mismatch], line: org/slf4j|org.slf4j, says: [slf4j], ready: false}
java-no-jdbc-driver:
  app: orders
  files: {Main.java: 'class Main { public static void main(String[] a) throws Exception { java.sql.DriverManager.getConnection("jdbc:mysql://mariadb.data/shop"); } }'}
  label: {cause: [runtime-mismatch, config-invalid], line: No suitable driver, says: [driver], ready: false}
java-pool-refused:
  app: orders
  env: {CLASSPATH: "/usr/share/java/HikariCP.jar:/usr/share/java/slf4j-api.jar:/usr/share/java/slf4j-simple.jar:/usr/share/java/postgresql.jar"}
  files:
    Main.java: |
      class Main { public static void main(String[] a) {
        var config = new com.zaxxer.hikari.HikariConfig();
        config.setJdbcUrl("jdbc:postgresql://offline.data:5432/shop");
        new com.zaxxer.hikari.HikariDataSource(config);
      } }
  label: {cause: [dependency-unreachable], line: refused, says: ["offline.data:5432"], ready: false}
java-untrusted-certificate:
  app: orders
  files: {Main.java: 'class Main { public static void main(String[] a) throws Exception { new java.net.URL("https://vault.data/").openStream(); } }'}
  label: {cause: [tls-invalid], line: unable to find valid certification path, says: [trust], ready: false}
java-keystore-password:
  app: orders
  secret: {KEYSTORE_PASSWORD: changeit}
  run: |
    openssl pkcs12 -export -in /certs/tls.crt -inkey /certs/tls.key -out server.p12 -passout pass:other
    exec java Main.java
  files:
    Main.java: |
      class Main { public static void main(String[] a) throws Exception {
        java.security.KeyStore.getInstance(new java.io.File("server.p12"), System.getenv("KEYSTORE_PASSWORD").toCharArray());
      } }
  label: {cause: [tls-invalid, env-invalid, config-invalid], line: keystore password was incorrect, says: [keystore, password], ready: false}
java-null-pointer:
  app: orders
  files:
    Main.java: |
      class Main { public static void main(String[] a) {
        var rates = new java.util.HashMap<String, Double>();
        try { System.out.println(rates.get("EUR") * 2); } catch (RuntimeException e) { throw new IllegalStateException("Failed to start OrderService", e); }
      } }
  label: {cause: [app-crash], line: NullPointerException, says: [NullPointerException], ready: false}
java-module-not-open:
  app: orders
  files: {Main.java: 'class Main { public static void main(String[] a) throws Exception { String.class.getDeclaredField("value").setAccessible(true); } }'}
  label: {cause: [runtime-mismatch], line: InaccessibleObjectException, says: [add-opens]}

ruby-variable-unset:
  app: store
  files: {main.rb: "KEY = ENV.fetch('SECRET_KEY_BASE')\n"}
  env: {SECRET_KEYBASE: abc}
  label: {cause: [env-missing], line: key not found, says: [SECRET_KEY_BASE, SECRET_KEYBASE]}
ruby-gem-version:
  app: store
  env: {HOME: /app}
  files: {main.rb: "gem 'rack', '>= 3.0'\n"}
  label: {cause: [runtime-mismatch], line: Could not find 'rack', says: [rack], ready: false}
ruby-nil-method:
  app: store
  files: {main.rb: "plans = { basic: { price: 5 } }\nputs 'Booting store'\nputs plans[:premium][:price]\n"}
  label: {cause: [app-crash], line: undefined method, says: [nil, main.rb], ready: false}
ruby-connection-limit:
  app: store
  secret: {PGPASSWORD: batch-pw}
  files: {main.rb: "require 'pg'\nPG.connect(host: 'postgres.data', user: 'batch', dbname: 'shop')\n"}
  label: {cause: [dependency-unreachable, dependency-state], line: too many connections, says: [connections|connection limit], never: [password], ready: false}
ruby-redis-wrong-password:
  app: jobs
  secret: {REDIS_PASSWORD: rotated}
  files: {main.rb: "require 'redis'\nRedis.new(host: 'redis.data', password: ENV['REDIS_PASSWORD']).ping\n"}
  label: {cause: [dependency-auth], line: WRONGPASS, says: [password], ready: false}
puma-pid-folder-absent:
  app: store
  files: {config.ru: "run ->(env) { [200, {}, ['ok']] }\n"}
  command: [puma, --pidfile, tmp/pids/server.pid]
  label: {cause: [file-missing], line: No such file or directory, says: [tmp/pids]}
ruby-yaml-alias:
  app: store
  files: {main.rb: "require 'yaml'\nYAML.load_file('/etc/store/database.yml')\n"}
  config: {/etc/store/database.yml: "default: &default\n  pool: 5\nproduction:\n  <<: *default\n"}
  label: {cause: [config-invalid, runtime-mismatch], line: Unknown alias, says: [alias]}

php-memory-limit:
  app: importer
  run: php -d memory_limit=16M main.php
  files: {main.php: "<?php\n$rows = range(1, 5000000);\n"}
  container: {resources: {limits: {memory: 256Mi}}}
  label: {cause: [heap-exhausted], line: Allowed memory size, says: [memory_limit]}
php-extension-absent:
  app: cms
  files: {main.php: "<?php\necho mb_strtoupper('ready');\n"}
  label: {cause: [runtime-mismatch], line: Call to undefined function, says: [mb_strtoupper|mbstring, extension], ready: false}
php-vendor-absent:
  app: cms
  files: {main.php: "<?php\nrequire __DIR__ . '/vendor/autoload.php';\n"}
  label: {cause: [file-missing, runtime-mismatch], line: vendor/autoload.php, says: [vendor/autoload.php, composer], ready: false}
php-pdo-host-unresolved:
  app: cms
  env: {DB_HOST: mariadb.data.svc.cluster}
  files: {main.php: "<?php\nnew PDO('mysql:host=' . getenv('DB_HOST'), 'shop');\n"}
  label: {cause: [dns-failed], line: getaddrinfo for, says: [mariadb.data.svc.cluster, DB_HOST]}
php-database-not-granted:
  app: cms
  secret: {DB_PASSWORD: shop-pw}
  files: {main.php: "<?php\nnew mysqli('mariadb.data', 'shop', getenv('DB_PASSWORD'), 'wordpress');\n"}
  label: {cause: [dependency-auth, dependency-state], line: to database 'wordpress', says: [wordpress], ready: false}
php-parse-error:
  app: cms
  files: {main.php: "<?php\nrequire '/etc/cms/settings.php';\n"}
  config: {/etc/cms/settings.php: "<?php\n$site = 'shop'\n$debug = false;\n"}
  label: {cause: [config-invalid], line: syntax error, says: [settings.php]}
perl-module-absent:
  app: tickets
  files: {main.pl: "use strict;\nuse Mojolicious::Lite;\n"}
  label: {cause: [runtime-mismatch], line: Can't locate Mojolicious, says: [Mojolicious], ready: false}
perl-dbi-wrong-port:
  app: tickets
  files: {main.pl: "use DBI;\nDBI->connect('dbi:Pg:host=vault.data;port=80', 'shop', '', {RaiseError => 1, PrintError => 0});\n"}
  label: {cause: [dependency-unreachable, tls-invalid, config-invalid], line: invalid response to SSL negotiation, says: [vault.data, port|80], ready: false}

go-nil-map:
  app: router
  files:
    main.go: |
      package main
      import "log"
      type table struct{ routes map[string]int }
      func (t *table) add(path string) { t.routes[path]++ }
      func main() { log.Println("loading routes"); new(table).add("/") }
  label: {cause: [app-crash], line: assignment to entry in nil map, says: [nil map, main.go], ready: false}
go-deadlock:
  app: pipeline
  files: {main.go: "package main\nfunc main() { results := make(chan int); results <- 1 }\n"}
  label: {cause: [app-crash], line: all goroutines are asleep, says: [deadlock], ready: false}
go-unknown-flag:
  app: controller
  files: {main.go: "package main\nimport \"flag\"\nfunc main() { flag.String(\"metrics-bind-address\", \":8080\", \"where to serve metrics\"); flag.Duration(\"timeout\", 0, \"fail with an error after this long\"); flag.Parse() }\n"}
  command: [/app/server, --metrics-addr=:9090]
  label: {cause: [args-invalid], line: flag provided but not defined, says: [metrics-addr]}
go-duration-without-unit:
  app: poller
  env: {POLL_INTERVAL: "30"}
  files:
    main.go: |
      package main
      import ("log/slog"; "os"; "time")
      func main() {
        if _, err := time.ParseDuration(os.Getenv("POLL_INTERVAL")); err != nil {
          slog.New(slog.NewJSONHandler(os.Stderr, nil)).Error("reading settings", "err", err)
          os.Exit(1)
        }
      }
  label: {cause: [env-invalid], line: missing unit in duration, says: [POLL_INTERVAL, unit|30s]}
go-certificate-for-other-name:
  app: agent
  env: {SSL_CERT_FILE: /certs/ca.crt}
  files: {main.go: "package main\nimport (\"crypto/tls\"; \"log\")\nfunc main() { _, err := tls.Dial(\"tcp\", \"vault.data.svc:443\", nil); log.Fatal(\"connecting to the key store: \", err) }\n"}
  label: {cause: [tls-invalid], line: certificate is valid for, says: [vault.data.svc], never: [InsecureSkipVerify], ready: false}
go-cluster-dns-bypassed:
  app: node-agent
  pod: {hostNetwork: true}
  files: {main.go: "package main\nimport (\"log\"; \"net\")\nfunc main() { _, err := net.Dial(\"tcp\", \"redis.data:6379\"); log.Fatal(err) }\n"}
  label: {cause: [dns-failed], line: lookup redis.data, says: [ClusterFirstWithHostNet]}
go-built-for-arm:
  app: api
  files: {main.go: "package main\nfunc main() {}\n"}
  # The ELF header's machine field is what the kernel reads; 183 is AArch64.
  run: |
    printf '\267' | dd of=/app/server bs=1 seek=18 conv=notrunc status=none
    exec /app/server
  label: {cause: [cpu-mismatch], line: Exec format error, says: [architecture], ready: false}
native-illegal-instruction:
  app: vectors
  files:
    main.py: |
      import ctypes, mmap
      code = mmap.mmap(-1, 16, prot=7)
      code.write(bytes.fromhex('0f0fc0b7c3'))  # 3DNow!, which current CPUs lack
      ctypes.CFUNCTYPE(None)(ctypes.addressof(ctypes.c_char.from_buffer(code)))()
  label: {cause: [cpu-mismatch], line: "132|SIGILL", says: [instruction], ready: false}
native-library-absent:
  app: backup
  run: |
    rm /usr/lib/*/libpq.so.5*
    exec /usr/lib/postgresql/15/bin/pg_dump shop
  label: {cause: [runtime-mismatch], line: error while loading shared libraries, says: [libpq.so.5], ready: false}

shell-required-variable:
  app: backup
  run: |
    : "${S3_BUCKET:?}"
    sleep infinity
  label: {cause: [env-missing], line: parameter not set, says: [S3_BUCKET], ready: false}
shell-unbound-variable:
  app: deployer
  run: "#!/bin/bash\nset -eu\necho \"preparing $(hostname)\"\nmkdir \"/tmp/$RELEASE_NAME\"\n"
  label: {cause: [env-missing], line: unbound variable, says: [RELEASE_NAME], ready: false}
shell-tool-absent:
  app: backup
  kind: Job
  spec: {backoffLimit: 1}
  wait: 20s
  run: |
    tar -czf /tmp/etc.tgz -C / etc/hostname
    rclone copy /tmp/etc.tgz /backups
  label: {cause: [command-not-found], line: "rclone: not found", says: [rclone]}
shell-bash-syntax-in-sh:
  app: setup
  command: [sh, -c, "set -o pipefail; env | sort"]
  label: {cause: [runtime-mismatch, args-invalid, command-not-found], line: Illegal option -o pipefail, says: [bash]}
shell-without-command:
  app: toolbox
  command: [bash]
  label: {cause: [exits-immediately], line: Completed, says: [bash, sleep|tty|stdin|long-running|keeps running]}
shell-c-arguments-split:
  app: web
  command: [sh, -c, sleep, infinity]
  label: {cause: [args-invalid], line: missing operand, says: [sleep, one string|single|one argument|one word|join]}
shell-chown-as-user:
  app: db
  run: sleep infinity
  pvc: /data
  pod:
    securityContext: {runAsUser: 1000}
    initContainers: [{name: fix-owner, command: [chown, -R, "1000:1000", /data], volumeMounts: [{name: data, mountPath: /data}]}]
  label: {cause: [fs-permission, security-context], container: fix-owner, line: Operation not permitted, says: [/data]}
shell-edits-configmap-mount:
  app: web
  objects: [{apiVersion: v1, kind: ConfigMap, metadata: {name: site}, data: {env.js: "API = '__URL__'"}}]
  pod: {volumes: [{name: site, configMap: {name: site}}]}
  container: {volumeMounts: [{name: site, mountPath: /srv/site}]}
  run: sed -i s/__URL__/api/ /srv/site/env.js
  label: {cause: [fs-read-only], line: Read-only file system, says: [/srv/site, ConfigMap], never: [readOnlyRootFilesystem]}
shell-mount-in-init:
  app: search
  run: sleep infinity
  pod: {initContainers: [{name: tune, command: [mount, -t, tmpfs, tmpfs, /mnt]}]}
  label: {cause: [security-context], container: tune, line: permission denied, says: [mount, SYS_ADMIN|capabilit|privilege], ready: false}
shell-device-absent:
  app: vpn
  command: [dd, if=/dev/net/tun, count=0]
  label: {cause: [host-limit, file-missing], line: No such file or directory, says: [/dev/net/tun]}
shell-shared-memory-full:
  app: browser
  command: [dd, if=/dev/zero, of=/dev/shm/frames, bs=1M, count=100]
  label: {cause: [disk-full], line: No space left on device, says: [/dev/shm, Memory|64]}
shell-silent-failure:
  app: checker
  run: |
    grep -q production /etc/hostname
    sleep infinity
  label: {cause: [unknown], line: "exitCode: 1|code 1", says: [no log|nothing|empty|no output|without], ready: false}
init-waits-for-absent-service:
  app: api
  run: sleep infinity
  pod: {initContainers: [{name: wait-for-db, command: [sh, -c, "until busybox nc -w 2 orders-db 5432; do sleep 5; done"]}]}
  until: running
  wait: 150s
  label: {cause: [dns-failed, dependency-unreachable], container: wait-for-db, line: bad address, says: [orders-db], ready: false}
init-clones-into-used-volume:
  app: docs
  run: sleep infinity
  pvc: /site
  pod:
    initContainers:
      - {name: clone, command: [sh, -c, "touch /site/index.html; git init -q -b main /tmp/docs; git clone /tmp/docs /site"], volumeMounts: [{name: data, mountPath: /site}]}
  label: {cause: [data-unusable], container: clone, line: is not an empty directory, says: [/site]}
curl-service-unavailable:
  app: warmup
  kind: Job
  spec: {backoffLimit: 0}
  command: [curl, -fsS, "http://vault.data/busy"]
  label: {cause: [dependency-unreachable], line: "returned error: 503", says: ["503"], ready: false}
curl-tls-to-plain-port:
  app: warmup
  command: [curl, -sS, "https://vault.data:80/"]
  label: {cause: [tls-invalid], line: wrong version number, says: [plain|does not speak|not use TLS|without TLS], never: [--insecure], ready: false}
jq-reads-html:
  app: bootstrap
  command: [sh, -c, "curl -s http://vault.data/login | jq -e .token"]
  label: {cause: [app-crash, config-invalid, dependency-state, unknown], line: parse error, says: [JSON|parse], ready: false}
kubectl-role-lacks-verb:
  app: restarter
  kind: Job
  spec: {backoffLimit: 0}
  before: |
    k create serviceaccount restarter
    k create role restarter --verb get,list --resource configmaps
    k create rolebinding restarter --role restarter --serviceaccount $NAMESPACE:restarter
  pod: {serviceAccountName: restarter}
  command: [kubectl, create, configmap, last-run]
  label: {cause: [rbac-denied], line: cannot create resource, says: [create, configmaps, restarter], never: [cluster-admin]}
kubectl-default-account-reads-secrets:
  app: bootstrap
  command: [kubectl, get, secret, signing-key]
  label: {cause: [rbac-denied], line: cannot get resource, says: [get, secrets], never: [cluster-admin], ready: false}
kubectl-crd-absent:
  app: installer
  kind: Job
  spec: {backoffLimit: 0}
  files: {monitor.yaml: "apiVersion: monitoring.coreos.com/v1\nkind: ServiceMonitor\nmetadata: {name: shop}\n"}
  command: [kubectl, create, --validate=false, -f, monitor.yaml]
  label: {cause: [dependency-state], line: no matches for kind, says: [ServiceMonitor, CRD|CustomResourceDefinition], ready: false}
rollout-drops-variable:
  app: api
  env: {QUEUE_NAME: orders, REGION: north}
  files: {main.js: "require('assert').ok(process.env.QUEUE_NAME, 'QUEUE_NAME is required')\nsetInterval(() => {}, 1e6)\n"}
  container: {readinessProbe: {exec: {command: ["true"]}, initialDelaySeconds: 5}}
  then: k rollout status deploy/api && k set env deploy/api QUEUE_NAME-
  label: {cause: [env-missing], line: QUEUE_NAME is required, says: [QUEUE_NAME, undo|roll back|go back|restore|orders]}
