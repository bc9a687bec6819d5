- name: an init container polls a port whose Service has no pods
  pod:
    spec:
      initContainers:
        - name: wait-db
          image: busybox
          command: [sh, -c, 'until nc -z -w 2 "$DB_HOST" ${PGPORT:-5432}; do sleep 2; done']
          env: [{name: DB_HOST, value: db}]
    status: &waiting
      phase: Pending
      initContainerStatuses: [{name: wait-db, state: {running: {startedAt: "2026-03-01T11:00:05Z"}}}]
  waiting: [PodInitializing]
  objects: [{apiVersion: v1, kind: Service, metadata: {name: db}, spec: {selector: {app: db}, ports: [{port: 5432}]}}]
  want: [dependency-unreachable medium down]
  says: ['waits for `db:5432`', 'command: sh -c until nc']
  asks: [Pod]
- name: an init container polls a name
  pod:
    spec: {initContainers: [{name: wait-db, image: busybox, command: [sh, -c, 'until nslookup ledger.shop.svc; do sleep 2; done']}]}
    status: *waiting
  waiting: [PodInitializing]
  want: [dns-failed medium down]
  says: ['waits for `ledger.shop.svc` to resolve']
- name: an init container waits for a Job
  pod:
    spec: {initContainers: [{name: wait-db, image: kubectl, command: [kubectl, wait, --for=condition=complete, job/migrate]}]}
    status: *waiting
  waiting: [PodInitializing]
  want: [dependency-state medium down]
  says: ['waits for `job/migrate`', 'oc -n shop describe job/migrate']
- name: an init container waits for a file
  pod:
    spec: {initContainers: [{name: wait-db, image: busybox, command: [sh, -c, 'while [ ! -f /shared/ready ]; do sleep 1; done']}]}
    status: *waiting
  waiting: [PodInitializing]
  want: [file-missing medium down]
  says: ['waits for `/shared/ready`']
- name: a download that is under way is no wait
  pod:
    spec: {initContainers: [{name: wait-db, image: busybox, command: [wget, -q, 'http://models:8000/large.bin']}]}
    status: *waiting
  waiting: [PodInitializing]
  want: [unknown low down]
  says: ['The container runs `wget -q http://models:8000/large.bin`.']
- name: an init container that never ends
  pod:
    spec: {initContainers: [{name: wait-db, image: busybox, command: [sh, -c, 'touch /tmp/up; sleep infinity']}]}
    status: *waiting
  waiting: [PodInitializing]
  want: [unknown low down]
  says: [ends by waiting for ever]
- name: a program that has logged is past its wait
  container: {command: [sh, -c, 'until pg_isready -q -h db; do sleep 1; done; exec /app/server']}
  exit: 3
  log: "loading 12 routes\n"
  want: [unknown low down]
  never: [waits for]
- name: an init container that is told by variables what to wait for
  pod:
    spec: {initContainers: [{name: wait-db, image: postgres, command: [/ready.sh], env: [{name: PGHOST, value: db}, {name: PGPORT, value: "5432"}]}]}
    status: *waiting
  waiting: [PodInitializing]
  want: [dependency-unreachable medium down]
  says: ['waits for `db:5432`']
- name: an init container that is told by arguments
  pod:
    spec: {initContainers: [{name: wait-db, image: groundnuty/k8s-wait-for, args: [job, migrate]}]}
    status: *waiting
  waiting: [PodInitializing]
  want: [dependency-state medium down]
  says: ['waits for `job/migrate`']
- name: a new pod waits for a Service that may yet come up
  pod:
    metadata: &new {creationTimestamp: "2026-03-01T11:59:20Z"}
    spec: &polling {initContainers: [{name: wait-db, image: busybox, command: [sh, -c, 'until nc -z db 5432; do sleep 2; done']}]}
    status: *waiting
  waiting: [PodInitializing]
  objects: [{apiVersion: v1, kind: Service, metadata: {name: db}, spec: {selector: {app: db}, ports: [{port: 5432}]}}]
  says: ['is still starting: init container `wait-db` waits for `db:5432`']
  never: [shows no fault]
- name: a new pod waits for a Service that does not exist
  pod: {metadata: *new, spec: *polling, status: *waiting}
  waiting: [PodInitializing]
  objects: [{apiVersion: v1, kind: Service, metadata: {name: cache}}]
  want: [dependency-unreachable medium down]
  says: ['There is no Service `db`']
- name: an init container that exits at once has not waited
  pod:
    spec: &limited {initContainers: [{name: wait-db, image: busybox, command: [sh, -c, 'for i in 1 2 3; do nc -z db 5432 && exit; sleep 5; done; exit 1']}]}
    status:
      phase: Pending
      initContainerStatuses: [{name: wait-db, state: {terminated: {exitCode: 1, startedAt: "2026-03-01T11:59:50Z", finishedAt: "2026-03-01T11:59:51Z"}}}]
  waiting: [PodInitializing]
  want: [unknown low down]
  never: [waits for]
- name: one that runs out of tries has
  pod:
    spec: *limited
    status: &gaveUp
      phase: Pending
      initContainerStatuses: [{name: wait-db, state: {terminated: {exitCode: 1, startedAt: "2026-03-01T11:59:35Z", finishedAt: "2026-03-01T11:59:51Z"}}}]
  waiting: [PodInitializing]
  want: [dependency-unreachable medium down]
- name: a script that exits has got past a loop with no other way out
  pod:
    spec: {initContainers: [{name: wait-db, image: busybox, command: [sh, -c, 'while [ ! -f /t/go ]; do sleep 1; done; exit 1']}]}
    status: *gaveUp
  waiting: [PodInitializing]
  want: [unknown low down]
  never: [waits for]
- name: an init container that loops has no next start
  pod: {spec: *polling, status: *waiting}
  waiting: [PodInitializing]
  objects:
  - {apiVersion: v1, kind: Service, metadata: {name: db}, spec: {selector: {app: db}, ports: [{port: 5432}]}}
  - {kind: Pod, metadata: {name: db-0, labels: {app: db}}, spec: {containers: [{name: db, image: db}]},
     status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
  want: [dependency-unreachable medium down]
  says: [listens on that port]
  never: [next start]
