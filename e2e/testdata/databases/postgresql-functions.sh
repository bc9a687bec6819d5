# What both PostgreSQL images do, with Debian's server. initdb needs a name for the uid, which CRI-O would have added.
echo "postgres:x:$(id -u):0::/tmp:/bin/sh" >>/etc/passwd

# install_data SUPERUSER-PASSWORD
install_data() {
  echo "$1" >/tmp/password
  initdb --no-sync --locale=C --username=postgres --pwfile=/tmp/password --auth-local=trust --auth-host=scram-sha-256
  echo "host all all all scram-sha-256" >>"$PGDATA/pg_hba.conf"
  printf "listen_addresses = '*'\nunix_socket_directories = '/tmp'\nshared_buffers = 16MB\n" >>"$PGDATA/postgresql.conf"
}
