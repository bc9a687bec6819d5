//go:build e2e

package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/why-crash/why-crash/e2e/harness"
)

// database is Debian's real server behind a start-up script of ours that enforces a well-known image's contract.
type database struct {
	image   harness.Image
	dataDir string
	port    int
	// client is a shell command that logs in at $HOST with the server's variables, and runs the statement in $0.
	client string
	// password is the variable that the client's password comes from.
	password string
}

func script(t *testing.T, name string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join("testdata", "databases", name+".sh"))
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// installed returns the last path that matches the pattern, which is that of the newest version.
func installed(t *testing.T, pattern string) string {
	t.Helper()
	paths, _ := filepath.Glob(pattern)
	if len(paths) == 0 {
		t.Fatalf("this machine has no %s: install mariadb-server and postgresql", pattern)
	}
	return paths[len(paths)-1]
}

func mariadbImage(t *testing.T, name, start, startPath string) harness.Image {
	t.Helper()
	return harness.Image{
		Name:     name,
		Programs: []string{"/usr/sbin/mariadbd", "/usr/bin/mariadb", "/usr/bin/mariadb-install-db", "/usr/bin/my_print_defaults"},
		Folders:  []string{filepath.Dir(installed(t, "/usr/share/m*/fill_help_tables.sql"))},
		Files: map[string]string{"/functions.sh": script(t, "mariadb-functions"), startPath: script(t, start), "/var/lib/mysql/": "",
			"/usr/lib/mysql/plugin/": ""},
	}
}

func postgresqlImage(t *testing.T, name, start, startPath string) harness.Image {
	t.Helper()
	root := filepath.Dir(filepath.Dir(installed(t, "/usr/lib/postgresql/*/bin/initdb")))
	image := harness.Image{
		Name: name, Folders: []string{strings.Replace(root, "/lib/", "/share/", 1)},
		Files: map[string]string{
			"/functions.sh": "PATH=$PATH:" + root + "/bin\n" + script(t, "postgresql-functions"), startPath: script(t, start),
			"/etc/passwd": "root:x:0:0::/root:/bin/sh\n", "/var/lib/postgresql/": "", "/usr/share/zoneinfo/": "",
			"/usr/bin/psql": "#!/bin/sh\nexec " + root + "/bin/psql \"$@\"\n",
		},
		Modes: map[string]int64{"/etc/passwd": 0o664, "/var/lib/postgresql/": 0o1777},
	}
	for _, program := range []string{"bin/postgres", "bin/initdb", "bin/pg_ctl", "bin/psql", "lib/plpgsql.so", "lib/dict_snowball.so"} {
		image.Programs = append(image.Programs, filepath.Join(root, program))
	}
	return image
}

func sclorgMariaDB(t *testing.T) database {
	image := mariadbImage(t, "sclorg/mariadb-1011-c9s", "sclorg-mariadb", "/usr/bin/run-mysqld")
	image.Cmd = []string{"run-mysqld"}
	return database{image, "/var/lib/mysql/data", 3306, `mariadb -h "$HOST" -u"$MYSQL_USER" -p"$MYSQL_PASSWORD" "$MYSQL_DATABASE" -Ne "$0"`,
		"MYSQL_PASSWORD"}
}

func dockerMariaDB(t *testing.T) database {
	image := mariadbImage(t, "library/mariadb", "docker-mariadb", "/usr/local/bin/docker-entrypoint.sh")
	image.Entrypoint, image.Cmd = []string{"docker-entrypoint.sh"}, []string{"mariadbd"}
	return database{image, "/var/lib/mysql", 3306, `mariadb -h "$HOST" -uroot -p"$MYSQL_ROOT_PASSWORD" -Ne "$0"`, "MYSQL_ROOT_PASSWORD"}
}

func sclorgPostgreSQL(t *testing.T) database {
	image := postgresqlImage(t, "sclorg/postgresql-15-c9s", "sclorg-postgresql", "/usr/bin/run-postgresql")
	image.Cmd = []string{"run-postgresql"}
	return database{image, "/var/lib/pgsql/data", 5432,
		`PGPASSWORD=$POSTGRESQL_PASSWORD psql -h "$HOST" -U "$POSTGRESQL_USER" "$POSTGRESQL_DATABASE" -Atc "$0"`, "POSTGRESQL_PASSWORD"}
}

// dockerPostgres has the layout of that major version, whichever server this machine has.
func dockerPostgres(t *testing.T, major, pgdata string) database {
	image := postgresqlImage(t, "library/postgres", "docker-postgres", "/usr/local/bin/docker-entrypoint.sh")
	image.Entrypoint, image.Cmd, image.Env = []string{"docker-entrypoint.sh"}, []string{"postgres"},
		[]string{"PG_MAJOR=" + major, "PGDATA=" + pgdata}
	return database{image, "/var/lib/postgresql/data", 5432, `PGPASSWORD=$POSTGRES_PASSWORD psql -h "$HOST" -U postgres -Atc "$0"`,
		"POSTGRES_PASSWORD"}
}
