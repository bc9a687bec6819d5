#!/bin/sh
# The sclorg contract: variables are checked and passwords set at every start, and the user is created only with new data.
set -e
. /functions.sh
if [ -z "$POSTGRESQL_USER" ] || [ -z "$POSTGRESQL_PASSWORD" ] || [ -z "$POSTGRESQL_DATABASE" ]; then
  printf 'you must either specify the following environment\nvariables:\n  POSTGRESQL_USER POSTGRESQL_PASSWORD POSTGRESQL_DATABASE\n'
  exit 1
fi
export PGDATA=/var/lib/pgsql/data/userdata
[ -f $PGDATA/PG_VERSION ] || { new=yes; install_data unused; }
chmod 700 $PGDATA
sql() { psql -h /tmp -U postgres -v ON_ERROR_STOP=1 -c "$1"; }
pg_ctl start -w -o "-h ''"
if [ -n "$new" ]; then
  sql "CREATE USER \"$POSTGRESQL_USER\""
  sql "CREATE DATABASE \"$POSTGRESQL_DATABASE\" OWNER \"$POSTGRESQL_USER\""
fi
sql "ALTER USER \"$POSTGRESQL_USER\" PASSWORD '$POSTGRESQL_PASSWORD'"
pg_ctl stop -w
exec postgres
