package near

import (
	"strings"
	"testing"
)

func TestRelate(t *testing.T) {
	for want, pairs := range map[Relation]string{
		Typo: `databse/database QUEUE_NAEM/QUEUE_NAME DB_PASWORD/DB_PASSWORD DB_HSOT/DB_HOST DB_HST/DB_HOST app-confg/app-config
			db-crednetials/db-credentials reddis/redis dbpasword/db-password app-secert/app-secret
			shop-prdo/shop-prod datebase/database s3-bukcet/s3-bucket`,
		Variant: `db_password/db-password dbPassword/DB_PASSWORD api-key/api-keys PGHOST/PG_HOST tls.crt/tls-crt db1/db-1`,
		Similar: `cart-db/card-db db-pass/db-password redis/redis-master postgresql/shop-postgresql API_URL/API_URI v1.2/1.2
			db-secret/db-credentials app-config/app-config-7h2k9f6m4t app-db/db-app order/border billing/filling`,
		Different: `orders-db/users-db acme-tls/globex-tls DB_USER/DB_NAME settings/web2`,
		Sibling: `tenant-a-db/tenant-b-db postgres-data-1/postgres-data-2 shop-a/shop-b DB_HOST/DB2_HOST db-prod/db-staging api-dev/api-prd
			db-read/db-write db-ro/db-rw pg-primary/pg-replica config-v1/config-v2 data-0-kafka/data-1-kafka db/db-2 db/db-test
			tenanta/tenantb HTTP_PROXY/HTTPS_PROXY DB_HOST/DB_PORT MIN_CONNECTIONS/MAX_CONNECTIONS shop-eu/shop-us shop-de/shop-dk
			us-east-1a/us-east-1b store-east/store-west password/root-password tls.crt/tls.key MYSQL_PASSWORD/MSSQL_PASSWORD
			web-blue/web-green db-1-2/db-12 backup-2025/backup-2026 INTERNAL_API_URL/EXTERNAL_API_URL tenantA/tenantB`,
	} {
		for pair := range strings.FieldsSeq(pairs) {
			a, b, _ := strings.Cut(pair, "/")
			if got, reverse := Relate(a, b), Relate(b, a); got != want || reverse != want {
				t.Errorf("%s and %s: got %d and %d, want %d", a, b, got, reverse, want)
			}
		}
	}
}

func FuzzRelate(f *testing.F) {
	f.Add("", "a")
	f.Add("-", "größe")
	f.Add("größe", "grüße")
	f.Fuzz(func(t *testing.T, a, b string) {
		if Relate(a, b) == Typo && a == b {
			t.Errorf("%q is a typo for itself", a)
		}
	})
}
