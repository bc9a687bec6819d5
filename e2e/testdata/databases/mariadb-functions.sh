# What both MariaDB images do, with Debian's server.
options="--no-defaults --innodb-log-file-size=4M --innodb-buffer-pool-size=16M"

install_data() {
  mariadb-install-db $options --datadir="$1" --force --skip-test-db --auth-root-authentication-method=normal
}

# serve DATADIR SQL runs the statements before it takes any connection.
serve() {
  echo "$2" >/tmp/start.sql
  exec mariadbd $options --datadir="$1" --socket=/tmp/mysql.sock --pid-file=/tmp/mysql.pid --skip-name-resolve --init-file=/tmp/start.sql
}
