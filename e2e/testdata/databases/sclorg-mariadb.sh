#!/bin/sh
# The sclorg contract: variables are checked and passwords set at every start, and the user is created only with new data.
set -e
. /functions.sh
if [ -z "$MYSQL_USER" ] || [ -z "$MYSQL_PASSWORD" ] || [ -z "$MYSQL_DATABASE" ]; then
  printf 'You must either specify the following environment variables:\n  MYSQL_USER MYSQL_PASSWORD MYSQL_DATABASE\n'
  exit 1
fi
data=/var/lib/mysql/data
sql="ALTER USER IF EXISTS '$MYSQL_USER'@'%' IDENTIFIED BY '$MYSQL_PASSWORD';"
if [ ! -d $data/mysql ]; then
  install_data $data
  sql="CREATE DATABASE $MYSQL_DATABASE;
GRANT ALL ON $MYSQL_DATABASE.* TO '$MYSQL_USER'@'%' IDENTIFIED BY '$MYSQL_PASSWORD';"
fi
serve $data "$sql"
