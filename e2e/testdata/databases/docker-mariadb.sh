#!/bin/sh
# Docker's contract: the root password is demanded and set only with new data.
set -e
. /functions.sh
data=/var/lib/mysql
if [ ! -d $data/mysql ]; then
  password=${MARIADB_ROOT_PASSWORD:-$MYSQL_ROOT_PASSWORD}
  if [ -z "$password" ]; then
    printf 'Database is uninitialized and password option is not specified\n\tSet MARIADB_ROOT_PASSWORD\n' >&2
    exit 1
  fi
  install_data $data
  sql="GRANT ALL ON *.* TO 'root'@'%' IDENTIFIED BY '$password';"
fi
serve $data "$sql"
