package redact

import (
	"strings"
	"testing"
)

// In these texts «…» marks what must be masked; all else must stay.
var marked = []string{
	// Assignments.
	`DB_PASSWORD=«hunter2» DB_USER=shop`,
	`+ export PGPASSWORD=«a&b;c,d»`,
	`password="«two words»" user="shop"`,
	`password = '«it»'`,
	`level=info api_key=«abcdef» msg=starting`,
	`{"user":"shop","password":"«p\"ss»","port":5432}`,
	`{"msg":"config {\"clientSecret\":\"«abc»\",\"x\":1}"}`,
	`{'host': 'db', 'passwd': '«abc»'}`,
	`{:password=>"«abc»", :user=>"shop"}`,
	`config: {Host:db Password:«hunter2» Port:5432}`,
	`Config(user=shop, password=«hunter2»)`,
	"  password: «swordfish»\n  user: shop",
	"      MYSQL_ROOT_PASSWORD:  «swordfish»\r\n",
	`using token: «f00dfeed99» for the API`,
	`Server=db;User Id=sa;Password=«Str0ng!»;Database=shop`,
	`DefaultEndpointsProtocol=https;AccountName=shop;AccountKey=«abc+def/ghi==»;EndpointSuffix=example.net`,
	`java -Dspring.datasource.password=«abc» -jar app.jar`,
	`app --db-password «hunter2» --verbose`,
	`app --password «swordfish»`,
	`secret=«s3cr3t-value»`,
	`password=«postgres» user=postgres`,
	"`DB_PASSWORD=«abc»` was removed",
	`[{"name":"DB_PASSWORD","value":"«abc»"},{"name":"DB_USER","value":"shop"}]`,
	"- name: API_TOKEN\n  value: «abc»\n- name: PORT\n  value: \"80\"",
	`<password>«abc»</password><user>shop</user>`,
	`password=«пароль»`,

	`login with password «Tr0ub4dor!x» refused; the token is "«abc123def456»"`,

	`NO_REPLY_PASSWORD=«swordfish» DB_PASS_PROD=«abc» COSMOS_PRIMARY_KEY="«Zq8kfj27dhs6»" ROUTING_KEY=orders.created`,
	`args: ['--password', '«abc»', '--user', 'shop'] ["--api-key" "«abc»"] ["--token", "--verbose"]`,
	`"x-api-key":["«abc»"] map[X-Api-Key:[«abc123»] Accept:[json]] Uid=sa;Pwd={«a;b1»}; password={password}`,
	"[password] => «abc»\n[user] => shop\nENV['API_TOKEN'] = '«abc»'",
	`#0 PDO->__construct('mysql:host=db', 'root', '«abc»', Array) #1 mysqli_connect('db', 'root', '«abc»') #2 Redis->auth('«abc»')`,
	`Invalid API key: «abc123def» private key: x509: malformed, secret key: /etc/keys2/app.pem`,

	// Colour codes and escapes.
	"\x1b[36mpassword\x1b[0m=«abc» \x1b[36mtoken=\x1b[0m\x1b[1m«abc»\x1b[0m",
	`\u001b[36mpassword\u001b[0m=«abc» [36mtoken[0m=«abc»`,
	`"url":"postgres:\/\/u:«a1\/b»@db\/x" "q":"user\u003dshop\u0026password\u003d«abc»"`,
	`next=postgres%3A%2F%2Fu%3A«abc»%40db {&quot;password&quot;:&quot;«abc»&quot;}`,

	// Addresses.
	`connecting to postgres://shop:«hunter2»@db:5432/shop failed`,
	`redis://:«p@ss»@cache:6379/0`,
	`amqp://shop:«a/b+c»@mq/vhost`,
	`mongodb://a:«one1»@m1/x,mongodb://b:«two2»@m2/y`,
	`dial shop:«hunter2»@tcp(db:3306)/shop`,
	`parse "postgres://shop:«hunter2/x»@db/shop": invalid port ":«hunter2»" after host`,
	`jdbc:oracle:thin:shop/«tiger»@db:1521/x`,
	`sqlplus -s shop/«tiger»@db @/sql/init.sql`,
	`htpasswd -cb /etc/users bob «tiger» && nginx`,
	`https://«4f2a9c71e0»@o1.errors.example/1`,
	`jdbc:mysql://db/shop?user=shop&password=«abc»&useSSL=true`,
	`https://«0123456789abcdef0123456789»@errors.example.com/42`,
	`GET https://store.example.com/a?sv=1&sig=«abcDEF123%2Fxyz»&sp=r`,
	`https://hooks.slack.com/services/«T000/B000/abcdefghijkl»`,

	// Headers, tokens and keys. The prefixes are split so that no scanner takes them for real ones.
	`Authorization: Bearer «abc.def»`,
	`"Authorization":["«Basic c2hvcDpodW50ZXIy»"]`,
	`X-Api-Key: «abc123»`,
	`rejected «ey` + `JhbGciOiJub25lIn0.eyJzdWIiOiJ0ZXN0In0.c2ln» as expired`,
	`the id «AK` + `IAABCDEFGHIJKLMNOP» does not exist`,
	`cloning with «gh` + `p_abcdefghijklmnopqrstuvwxyz0123456789»`,
	`Incorrect API key provided «sk` + `-proj-abcdefghij0123456789xyz»`,
	"-----BEGIN RSA PRIVATE" + " KEY-----\n«AAAA\nBBBB»\n-----END RSA PRIVATE KEY-----\nnext line",
	`"-----BEGIN PRIVATE` + ` KEY-----\n«AAAABBBBCCCCDDDDEEEE\nAAAABBBBCCCCDDDDEEEE»`,
	"«" + strings.Repeat("Ab1/", 16) + "\nAAAA==»\n-----END PRIVATE KEY-----",

	// Commands.
	`mysqladmin ping -h 127.0.0.1 -uroot -p«hunter2»`,
	`redis-cli -h cache -a '«two words»' ping`,
	`redis-server --user shop on '>«Plum4Comet»' +@read`, `>>> 'requirepas "«Plum4Comet»"'`,
	`ledgerctl -p «Plum4Comet» -q`, `server -p 8080 -p /srv/Data2 -p staging2`, "It runs `ctl login -u shop -p «plum`4»`.",
	`Please set LEDGER_PASSWORD to «Plum4Comet» and restart.`, `Please set LEDGER_PORT to 8080.`,
	`curl -fsS -u shop:«hunter2» http://localhost/health`,
	`ALTER USER shop IDENTIFIED BY '«abc»';`,
	`CREATE ROLE shop WITH LOGIN PASSWORD '«abc»';`,
	`requirepass «swordfish»`,
	`>>> 'sentinel auth-pass main «swordfish» extra'`,

	// Programs that print passwords.
	`[Note] [Entrypoint]: GENERATED ROOT PASSWORD: «{x;"y:z)»`,
	`A temporary password is generated for root@localhost: «k#a9,Lq»`,
	`ORACLE PASSWORD FOR SYS AND SYSTEM: «abcDEF»`,
	`Using generated security password: «0b1c-22»`,
	`Password «admin123» failed validation: "Password is too short"`,
	`Invalid value for NEO4J_AUTH: '«neo4j/a/b»'`,

	// What a diagnosis needs.
	`FATAL: password authentication failed for user "shop"`,
	`Error: secret "db" not found`,
	`couldn't find key password in Secret shop/db`,
	`Access denied for user 'root'@'10.0.0.1' (using password: YES)`,
	`PASSWORD_FILE=/run/secrets/db SECRET_NAME=db TOKEN_TTL=30m`,
	`--password=$(DB_PASSWORD) --token ${TOKEN} -e API_KEY="$API_KEY" PASSWORD="$(cat /run/x)"`,
	`postgres://shop:$(DB_PASSWORD)@db/shop`,
	`mysql -p"$MYSQL_ROOT_PASSWORD" -e 'select 1'`,
	`DB_PASSWORD= DB_USER=shop password="" token=null`,
	`"DB_PASSWORD=" is empty`,
	`AUTH_PORT=tcp://10.0.0.1:80 VAULT_TOKEN=tcp://10.0.0.2:8200`,
	`ALLOW_EMPTY_PASSWORD=yes NEO4J_AUTH=none`,
	`/start.sh: line 3: DB_PASSWORD: parameter not set`,
	`sh: API_TOKEN: unbound variable`,
	`DB_PASSWORD: ${DB_PASSWORD:?must be set}`,
	`KeyError: 'SECRET_KEY'`,
	`missing secret: DB_PASSWORD`,
	`{"DB_PASSWORD": "is required", "API_KEY": undefined, "token": ["Required"]}`,
	`failed to get secret: secrets "db" is forbidden`,
	`"Reconciling" secret="shop/db-v2" secret=db-credentials`,
	`failed to fetch oauth token: 401 Unauthorized`,
	`failed to fetch anonymous token: Get "https://auth.example.com/token?scope=x": dial tcp: i/o timeout`,
	`open /var/run/secrets/kubernetes.io/serviceaccount/token: no such file or directory`,
	`reading password: EOF`,
	`cannot load tls.key: permission denied`,
	`flag --password is required`,
	`unknown flag: --api-token`,
	`Usage: app --password PASSWORD`,
	`      --token string   the bearer token for the API server`,
	`dial tcp auth:8080: connection refused at token.go:42:7`,
	`pulling "registry:5000/shop/auth:latest" and docker://registry:5000/auth@sha256:abc`,
	`GET http://api:8080/users?mail=a@example.com`,
	`SyntaxError: Unexpected token: }`,
	`InvalidTokenError: E1234 at Auth::Token::new`,
	`proxy_pass: http://backend`,
	`PWD=/app`,
	`token expired 2026-01-02T03:04:05Z; password authentication; Unexpected token u0001; token 12345678`,
	`NOAUTH Authentication required. WRONGPASS invalid username-password pair`,
	"Secret `db` has a similar key: `db-password`",
	`set DB_PASSWORD=<your password>`,
}

func unmark(text string) (raw, masked string) {
	raw = strings.NewReplacer("«", "", "»", "").Replace(text)
	for {
		before, rest, found := strings.Cut(text, "«")
		if masked += before; !found {
			return raw, masked
		}
		_, text, _ = strings.Cut(rest, "»")
		masked += "***"
	}
}

func TestText(t *testing.T) {
	for _, text := range marked {
		raw, want := unmark(text)
		if got := Text(raw); got != want {
			t.Errorf("Text(%q)\n got %s\nwant %s", raw, got, want)
		}
		// A bundle is masked when it is saved, and again in each report made from it.
		if got := Text(want); got != want {
			t.Errorf("masking twice gave %s\nwant %s", got, want)
		}
	}
}

func TestSecretName(t *testing.T) {
	for want, names := range map[bool]string{
		true: "DB_PASSWORD PGPASSWORD MYSQL_PWD db.pass apiKey X-Api-Key AWS_SECRET_ACCESS_KEY SECRET_KEY_BASE NEO4J_AUTH " +
			"--client-secret GITHUB_TOKEN RABBITMQ_ERLANG_COOKIE MARIADB_ROOT_PASSWORD_HASH PASSWORD2 DB_PASSWORD_PROD Authorization " +
			"VAULT_SECRET_ID --requirepass APP_KEY N8N_ENCRYPTION_KEY",
		false: "PASSWORD_FILE SECRET_NAME secretKeyRef ALLOW_EMPTY_PASSWORD MYSQL_RANDOM_ROOT_PASSWORD POSTGRES_HOST_AUTH_METHOD " +
			"PWD key PUBLIC_KEY TOKEN_URL KEYCLOAK_ADMIN BYPASS AUTHOR TLS_SECRET MAX_TOKENS --password-stdin MYSQL_USER _ ",
	} {
		for name := range strings.SplitSeq(names, " ") {
			if SecretName(name) != want {
				t.Errorf("SecretName(%q) = %t", name, !want)
			}
		}
	}
}

func TestValue(t *testing.T) {
	for _, entry := range []string{
		`DB_PASSWORD=«two words»`, `DB_PASSWORD=«postgres»`, `DB_PASSWORD=«$2a$10$abc»`, `DB_PASSWORD=«$(A)suffix»`,
		`API_KEY=«/Ab3+xYz»`, `DB_PASSWORD=`, `DB_PASSWORD=$(OTHER)`, `MYSQL_PASS=**None**`, `DB_PASSWORD=***HIDDEN***`,
		`GOOGLE_APPLICATION_CREDENTIALS=/var/run/gcp/key.json`, `AUTH=false`, `REDIS_PORT=tcp://10.0.0.1:6379`,
		`DATABASE_URL=postgres://shop:«abc»@db/shop`, `JAVA_OPTS=-Xmx1g -Dtrust.storePassword=«abc» -server`,
		`LICENCE=«q7Zk2LmP9xWv4RtB8nYc3HdF»`, `CLUSTER_ID=q7Zk2LmP9xWv4RtB8nYc3HdF`,
		`NO_REPLY_PASSWORD=«swordfish»`, `RANDOM_SECRET=«abc»`, `DB_PASS_PROD=«abc»`, `SSH_PRIVATE_KEY_B64=«abc»`, `ENCRYPTION_KEY_V2=«abc»`,
		`DB_PASWORD=«swordfish»`, `API_TOKNE=«abc»`, `CONFIG_SECRET=«hunter2»`, `KEY_FOR_BILLING=«9f86d081884c7d65»`, `SMTP=«Tr0ub4dor»`,
		`CONFIG_SECRET=shop-config-v2`, `PARTITION_KEY=tenant_id`, `AUTH_REALM=Shop`, `KEY_SIZE=2048`, `ALLOW_EMPTY_PASSWORD=Y`,
		`AUTH_CALLBACK=https://shop.example/cb`, `HEAP=-Xms1g`, `STORAGE=10Gi`,
		`BUILD=0123456789abcdef0123456789abcdef01234567`, `MAIN=OrderServiceApplicationV2Launcher`,
	} {
		name, text, _ := strings.Cut(entry, "=")
		raw, want := unmark(text)
		if got := Value(name, raw); got != want {
			t.Errorf("Value(%q, %q) = %q, want %q", name, raw, got, want)
		}
	}
}

func TestCommandLines(t *testing.T) {
	for _, argv := range [][]string{
		{"redis-server", "--requirepass", "«admin»", "--port", "6379"},
		{"redis-cli", "-a", "«swordfish»", "ping"},
		{"app", "--password=«two words»", "--token", "«a b»", "--password-file", "/run/x"},
		{"app", "--password", "--verbose", "--token", "$(TOKEN)"},
		{"sh", "-c", "PGPASSWORD=«abc» psql -h db"},
		{"mysql", "-p", "shop"},
	} {
		raw, want := make([]string, len(argv)), make([]string, len(argv))
		for i, word := range argv {
			raw[i], want[i] = unmark(word)
		}
		for i, secrets := range inCommand(raw) {
			if got := mask(raw[i], secrets); got != want[i] {
				t.Errorf("in %q: got %q, want %q", raw, got, want[i])
			}
		}
	}
}

func FuzzText(f *testing.F) {
	for _, text := range marked {
		raw, _ := unmark(text)
		f.Add(raw)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if got := Text(text + "\n\n; DB_PASSWORD=planted-7Qx\n"); strings.Contains(got, "planted-7Qx") && !strings.Contains(text, "planted") {
			t.Errorf("what came before hid a secret: %q", got)
		}
		inCommand(strings.Split(text, " "))
	})
}

func BenchmarkText(b *testing.B) {
	log := strings.Repeat(`2026-01-02T03:04:05Z level=info msg="request served" path=/orders status=200 user=a@example.com`+"\n", 1000)
	b.SetBytes(int64(len(log)))
	for b.Loop() {
		Text(log)
	}
}
