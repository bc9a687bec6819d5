# By folder: the target, the cause of its one finding (none if it is healthy), and fragments that the report must and must not have.
new-app-dc:
  {target: dc/mariadb, cause: env-missing, says: [MYSQL_USER, set env dc/mariadb -c mariadb], never: [rollout latest]}
new-app-deployment:
  {target: deploy/mysql, cause: env-missing, says: [set env deploy/mysql], never: [revision 1]}
no-config-trigger:
  {target: dc/db, cause: env-missing, says: ['latestVersion}'')" = 1', rollout cancel dc/db, rollout status dc/db, rollout latest dc/db]}
first-rollout-failed:
  {target: dc/first, cause: env-missing, says: [MYSQL_USER, set env dc/first]}
second-rollout-failed:
  {target: dc/second, cause: env-missing, says: [restore API_URL as it was in revision 1]}
healed-after-cancel:
  {target: dc/mysql}
cancelled:
  {target: dc/web, cause: unknown, says: [Rollout 1 was cancelled, rollout latest dc/web], never: [did not become ready]}
quota:
  {target: dc/web, cause: create-denied, says: [spec.strategy.resources, '"limits":{"memory":"256Mi"},"requests":{"cpu":"50m"}', rollout cancel], never: [the containers]}
quota-small:
  {target: dc/web, cause: create-denied, says: ['"memory":"66Mi"},"requests"', '"memory":"133Mi"},"requests"']}
hook-refused:
  {target: dc/hk, cause: create-denied, says: [pre hook, '"runAsUser":null'], never: [not usable]}
hook-variable:
  {target: dc/hk, cause: config-ref-missing, says: [/execNewPod/env/0, '"key":"database-url"'], never: ['"containers"']}
hook-abort:
  {target: dc/web, cause: env-missing, says: [pre hook, set env dc/web -c web]}
hook-retry:
  {target: dc/web, cause: command-not-found, says: ['/spec/strategy/rollingParams/pre/execNewPod/command","value":["sh","-c","true"]', rollout cancel], never: ['"containers"']}
hook-ignored:
  {target: dc/web}

dc-image-manual:
  {target: dc/web, cause: app-crash, says: ['/spec/triggers/0/imageChangeParams/automatic","value":false'], never: [rollout latest]}
dc-internal-registry:
  {target: dc/local, cause: app-crash, says: ['"image":"image-registry.openshift-image-registry.svc:5000/'], never: [would show a secret]}
deploy-image:
  {target: deploy/web, cause: app-crash, says: ['"paused":true', as in revision 2]}
tag-missing:
  {target: dc/db, cause: image-not-found, says: ["`postgresql:15`", "`15-el9` and `latest`", '"name":"postgresql:15-el9"']}
deploy-tag-missing:
  {target: deploy/postgresql, cause: image-not-found, says: ["`postgresql:99`", "FILL_IN_TAG:?one of 15-el9, latest"], never: [whitespace]}
build-failed:
  {target: deploy/web, cause: image-not-found, says: [Build `web-1`, No matching version found for is-number, start-build web], never: [complete log]}

scc-ids:
  {target: deploy/web, cause: create-denied, says: [restricted-v2, "`runAsUser: 1001` is outside the range", '"fsGroup":null', '"runAsUser":null'], never: [not usable, hostUsers]}
scc-dc:
  {target: dc/web, cause: create-denied, says: ['"runAsUser":null,"seLinuxOptions":null'], never: [not usable]}
scc-hostpath:
  {target: deploy/web, cause: create-denied, says: [volume `h`, hostPath], never: [not usable, hostUsers, patch]}
scc-sidecar:
  {target: deploy/web, cause: create-denied, says: ["runAsUser: 1337", a sidecar that a webhook injects], never: [patch]}

postgres-no-password:
  {target: deploy/db, cause: env-missing, says: [POSTGRES_PASSWORD=, PGDATA=/var/lib/postgresql/data/pgdata, '"ready"']}
postgres-assigned-uid:
  {target: deploy/dpg-none, cause: fs-permission, says: [PGDATA=/var/lib/postgresql/data/pgdata]}
postgres-lost-found:
  {target: deploy/db, cause: data-unusable, says: [lost+found, PGDATA=/var/lib/postgresql/data/pgdata]}
postgres-18-mount:
  {target: deploy/db, cause: config-invalid, says: ['"mountPath":"/var/lib/postgresql",'], never: [PGDATA=]}
postgres-18-no-pgdata:
  {target: deploy/pg18, cause: config-invalid, says: [PGDATA=/var/lib/postgresql/data/pgdata], never: [mountPath]}
postgres-18-old-data:
  {target: deploy/db, cause: data-unusable, says: [older major version], never: [patch, PGDATA]}
mariadb-data-folder:
  {target: deploy/db, cause: fs-permission, says: ["Errcode: 13", --mount-path=/var/lib/mysql], never: [fsGroup]}
variables-removed:
  {target: deploy/mariadb, cause: env-missing, says: ['"key":"database-user"', '"key":"database-root-password"'], never: [FILL_IN]}
other-user:
  {target: deploy/db, cause: env-invalid, says: [set env deploy/db -c db POSTGRESQL_USER=shop], never: [FILL_IN]}
other-user-no-baseline:
  {target: deploy/pvpg, cause: env-invalid, says: [FILL_IN_POSTGRESQL_USER], never: [urandom]}
