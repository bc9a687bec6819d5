# Small applications on real runtimes and libraries.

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
  label: {cause: [env-missing], line: SECRET_KEY setting must not be empty, says: [SECRET_KEY]}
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
  label: {cause: [dependency-state], line: relation "auth_user" does not exist, says: [auth_user, migrat]}
gunicorn-wrong-attribute:
  app: api
  files: {wsgi.py: "import flask\napplication = flask.Flask(__name__)\n"}
  command: [gunicorn, -b, ":8000", "wsgi:app"]
  label: {cause: [args-invalid, config-invalid, runtime-mismatch], line: Failed to find attribute, says: [wsgi, "`app`|'app'|wsgi:app"]}
gunicorn-worker-fails-to-boot:
  app: api
  files: {wsgi.py: "import os\nORIGINS = os.getenv('ALLOWED_ORIGINS').split(',')\n"}
  command: [gunicorn, -b, ":8000", wsgi]
  label: {cause: [env-missing], line: "'NoneType' object has no attribute 'split'", says: [ALLOWED_ORIGINS]}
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
java-jar-absent:
  app: orders
  command: [java, -jar, target/orders-1.4.jar]
  label: {cause: [file-missing, command-not-found], line: Unable to access jarfile, says: [orders-1.4.jar]}
java-class-too-new:
  app: orders
  files: {Main.java: "class Main { public static void main(String[] a) {} }"}
  run: |
    javac Main.java
    printf '\101' | dd of=Main.class bs=1 seek=7 conv=notrunc status=none
    exec java Main
  label: {cause: [runtime-mismatch], line: class file version 65, says: ["21", "17"]}
java-class-absent:
  app: orders
  env: {CLASSPATH: /usr/share/java/HikariCP.jar}
  files: {Main.java: "class Main { public static void main(String[] a) { new com.zaxxer.hikari.HikariConfig(); } }"}
  label: {cause: [runtime-mismatch], line: org/slf4j|org.slf4j, says: [slf4j]}
java-no-jdbc-driver:
  app: orders
  files: {Main.java: 'class Main { public static void main(String[] a) throws Exception { java.sql.DriverManager.getConnection("jdbc:mysql://mariadb.data/shop"); } }'}
  label: {cause: [runtime-mismatch, config-invalid], line: No suitable driver, says: [driver]}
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
  label: {cause: [dependency-unreachable], line: refused, says: ["offline.data:5432"]}
java-untrusted-certificate:
  app: orders
  files: {Main.java: 'class Main { public static void main(String[] a) throws Exception { new java.net.URL("https://vault.data/").openStream(); } }'}
  label: {cause: [tls-invalid], line: unable to find valid certification path, says: [trust]}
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
  label: {cause: [tls-invalid, env-invalid, config-invalid], line: keystore password was incorrect, says: [keystore, password]}
java-null-pointer:
  app: orders
  files:
    Main.java: |
      class Main { public static void main(String[] a) {
        var rates = new java.util.HashMap<String, Double>();
        try { System.out.println(rates.get("EUR") * 2); } catch (RuntimeException e) { throw new IllegalStateException("Failed to start OrderService", e); }
      } }
  label: {cause: [app-crash], line: NullPointerException, says: [NullPointerException]}
java-module-not-open:
  app: orders
  files: {Main.java: 'class Main { public static void main(String[] a) throws Exception { String.class.getDeclaredField("value").setAccessible(true); } }'}
  label: {cause: [runtime-mismatch], line: InaccessibleObjectException, says: [add-opens]}

go-nil-map:
  app: router
  files:
    main.go: |
      package main
      import "log"
      type table struct{ routes map[string]int }
      func (t *table) add(path string) { t.routes[path]++ }
      func main() { log.Println("loading routes"); new(table).add("/") }
  label: {cause: [app-crash], line: assignment to entry in nil map, says: [nil map, main.go]}
go-deadlock:
  app: pipeline
  files: {main.go: "package main\nfunc main() { results := make(chan int); results <- 1 }\n"}
  label: {cause: [app-crash], line: all goroutines are asleep, says: [deadlock]}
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
  label: {cause: [tls-invalid], line: certificate is valid for, says: [vault.data.svc], never: [InsecureSkipVerify]}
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
  label: {cause: [cpu-mismatch], line: Exec format error, says: [architecture]}
init-waits-for-absent-service:
  app: api
  run: sleep infinity
  pod: {initContainers: [{name: wait-for-db, command: [sh, -c, "until busybox nc -w 2 orders-db 5432; do sleep 5; done"]}]}
  until: running
  wait: 150s
  label: {cause: [dns-failed, dependency-unreachable], container: wait-for-db, line: bad address, says: [orders-db]}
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
  label: {cause: [dependency-unreachable], line: "returned error: 503", says: ["503"]}
curl-tls-to-plain-port:
  app: warmup
  command: [curl, -sS, "https://vault.data:80/"]
  label: {cause: [tls-invalid], line: wrong version number, says: [plain|does not speak|not use TLS|without TLS], never: [--insecure]}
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
  label: {cause: [dependency-state], line: no matches for kind, says: [ServiceMonitor, CRD|CustomResourceDefinition]}
