#!/bin/sh
# Docker's contract: the password is demanded and set only with new data, and from 18 on a volume at the old path is refused.
set -e
. /functions.sh
mkdir -p "$PGDATA"
chmod 700 "$PGDATA" || true
if [ ! -f "$PGDATA/PG_VERSION" ]; then
  if [ -z "$POSTGRES_PASSWORD" ]; then
    echo "Error: Database is uninitialized and superuser password is not specified." >&2
    exit 1
  fi
  if [ "$PGDATA" = /var/lib/postgresql/18/docker ] && grep -q ' /var/lib/postgresql/data ' /proc/mounts; then
    printf 'Error: in 18+, these Docker images keep their data elsewhere\n  /var/lib/postgresql/data (unused mount/volume)\n' >&2
    exit 1
  fi
  install_data "$POSTGRES_PASSWORD"
fi
exec postgres
